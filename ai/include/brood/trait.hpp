// Traits: the numbers of a personality. One table for each personality names every trait once, and
// genes, exports and listings are all made from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>

#include "brood/fixed.hpp"

namespace brood {

/// Outside its struct, a personality is a row of whole numbers, one or more for each trait.
enum class TraitKind : std::uint8_t {
  integer,  // one value
  real,     // one value, in thousandths; a Fixed in the struct
  choice,   // one value: the number of a label
  table,    // a value for each label; they sum to the range's maximum
  pattern,  // a value for each place: the number of a letter, 0 in the unused places at the end
  weights,  // a value for each row and label, row by row, in thousandths; Fixed in the struct
};

namespace detail {
constexpr bool in_thousandths(TraitKind kind) {
  return kind == TraitKind::real || kind == TraitKind::weights;
}
}  // namespace detail

struct Range {
  std::int32_t min = 0;
  std::int32_t max = 0;
  std::int32_t step = 1;
};

struct Trait {
  std::string_view name{};
  TraitKind kind = TraitKind::integer;
  std::size_t field = 0;  // its offset in the personality's struct
  Range range{};
  std::int32_t hand_set = 0;  // the default of a single value
  std::int32_t cost = 0;      // points for each step above the minimum
  std::string_view unit{};
  std::string_view meaning{};
  std::span<const std::int32_t> hand_set_row{};  // the default of several values
  std::span<const std::string_view> labels{};
  std::span<const std::string_view> rows{};
  std::string_view alphabet{};  // of a pattern; its first letter ends one
  std::string_view needs{};     // a choice, if the trait has no effect unless that is `needed`
  std::int32_t needed = 0;

  [[nodiscard]] constexpr std::span<const std::int32_t> defaults() const {
    return hand_set_row.empty() ? std::span(&hand_set, 1) : hand_set_row;
  }
  [[nodiscard]] constexpr std::size_t size() const { return defaults().size(); }
};

/// Fills a personality's struct from its row of values, which must fit the table. With no values,
/// it gets the hand-set defaults.
template <class Personality>
Personality personality_from(std::span<const Trait> traits,
                             std::span<const std::int32_t> values = {}) {
  static_assert(std::is_trivially_copyable_v<Personality>);
  Personality personality{};
  auto* const bytes = static_cast<std::byte*>(static_cast<void*>(&personality));
  std::size_t next = 0;
  for (const Trait& trait : traits) {
    for (std::size_t i = 0; i < trait.size(); ++i) {
      const std::int32_t value = values.empty() ? trait.defaults()[i] : values[next++];
      const std::int32_t held =
          detail::in_thousandths(trait.kind) ? Fixed::thousandths(value).raw() : value;
      std::memcpy(bytes + trait.field + i * sizeof held, &held, sizeof held);
    }
  }
  return personality;
}

}  // namespace brood
