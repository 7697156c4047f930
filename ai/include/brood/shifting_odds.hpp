// Shifting odds: the world moves a probability table. Every shift keeps the table's total.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "brood/detail/largest.hpp"
#include "brood/probability_table.hpp"

namespace brood {

/// Moves `amount` from one entry to another (back, if negative), or as much as the giver has.
template <std::size_t Entries>
constexpr void shift(ProbabilityTable<Entries>& table, std::size_t from, std::size_t to,
                     std::int32_t amount) {
  amount = amount > table[from] ? table[from] : amount;
  amount = amount < -table[to] ? -table[to] : amount;
  table[from] -= amount;
  table[to] += amount;
}

/// Bolder when healthier than the foe, warier when not: `strength`% of the `lead`, in points of
/// health per cent, moves from `retreat` to `attack`.
template <std::size_t Entries>
constexpr void shift_by_health(ProbabilityTable<Entries>& table, std::size_t attack,
                               std::size_t retreat, std::int32_t lead, std::int32_t strength) {
  shift(table, retreat, attack, lead * strength / 100);
}

/// What each state has earned so far, such as damage dealt less damage taken.
template <std::size_t Entries>
class Payoffs {
 public:
  constexpr void record(std::size_t state, std::int32_t earned) { earned_[state] += earned; }

  [[nodiscard]] constexpr const std::array<std::int32_t, Entries>& earned() const {
    return earned_;
  }

  /// Each state that earned less than the best gives it `strength`% of its share. Among equals
  /// the first is best.
  constexpr void apply(ProbabilityTable<Entries>& table, std::int32_t strength) const {
    const std::size_t best = detail::largest(earned_);
    for (std::size_t state = 0; state < Entries; ++state) {
      if (earned_[state] < earned_[best]) {
        shift(table, state, best, table[state] * strength / 100);
      }
    }
  }

 private:
  std::array<std::int32_t, Entries> earned_{};
};

}  // namespace brood
