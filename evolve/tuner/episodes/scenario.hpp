#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "brood/random.hpp"

namespace brood {

/// All that decides an episode, apart from the enemies' genome.
struct Scenario {
  std::int32_t level = 0;   // its index among the job's levels, the held-out ones last
  std::int32_t seed = 0;    // 31 bits, so that any game can hold it
  std::int32_t player = 0;  // its index among the job's player models
  /// The traits of a player that has been bred, which then plays in place of that model.
  std::vector<std::int32_t> player_traits = {};

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// A scenario's seed as the user's game gets it, and back. A game may well take `seed % 2` for a
/// coin, so the bit that parts the search's seeds from held-out ones is hidden. Arenas scramble
/// theirs anyway.
inline std::int32_t disguised(std::int32_t seed) {
  return seed ^ static_cast<std::int32_t>(detail::scramble(seed / 2 + 1) & 1);
}

/// For a budget or a holdout: seeds never repeat within it.
inline constexpr std::int64_t most_episodes = 1'000'000'000;

/// So many episodes or a few less, that they take each of the `levels` equally often if they can.
inline std::int64_t whole_turns(std::int64_t episodes, std::int32_t levels) {
  return episodes < levels ? episodes : episodes - episodes % levels;
}

/// So many episodes or a few more, that they take each of the `levels` equally often.
inline std::int64_t full_turns(std::int64_t episodes, std::int32_t levels) {
  return (episodes + levels - 1) / levels * levels;
}

/// An endless numbered series of scenarios, which takes its levels in turn. No seed comes twice in
/// the first 2^30. A search's seeds are even and held-out ones odd, so the two never meet.
class Scenarios {
 public:
  enum class Use : std::uint8_t { search, holdout };

  Scenarios(Seed seed, Use use, std::int32_t levels, std::int32_t first_level = 0)
      : key_(detail::scramble(seed + 1)), use_(use), levels_(levels), first_level_(first_level) {}

  [[nodiscard]] Scenarios against(std::int32_t player) const {
    Scenarios scenarios = *this;
    scenarios.player_ = player;
    return scenarios;
  }
  /// Against a player that has been bred.
  [[nodiscard]] Scenarios against(std::vector<std::int32_t> player_traits) const {
    Scenarios scenarios = *this;
    scenarios.player_traits_ = std::move(player_traits);
    return scenarios;
  }
  /// The series that begins `count` scenarios on.
  [[nodiscard]] Scenarios after(std::int64_t count) const {
    Scenarios scenarios = *this;
    scenarios.skipped_ += count;
    return scenarios;
  }
  [[nodiscard]] std::int32_t levels() const { return levels_; }

  /// The level of one of its scenarios, counted from the first level of this series.
  [[nodiscard]] std::size_t stratum_of(const Scenario& scenario) const {
    return scenario.level - first_level_;
  }

  [[nodiscard]] Scenario at(std::int64_t number) const {
    number += skipped_;
    // Each step maps 30 bits one to one.
    constexpr std::uint64_t mask = (1U << 30) - 1;
    std::uint64_t bits = (number + key_) & mask;
    bits = ((bits ^ (bits >> 15)) * 0x2C1B3C6D + (key_ >> 32)) & mask;
    bits = ((bits ^ (bits >> 13)) * 0x297A2D39) & mask;
    bits ^= bits >> 15;
    return {first_level_ + static_cast<std::int32_t>(number % levels_),
            static_cast<std::int32_t>(2 * bits + (use_ == Use::holdout ? 1 : 0)), player_,
            player_traits_};
  }

  [[nodiscard]] std::vector<Scenario> slice(std::int64_t first, std::int64_t count) const {
    std::vector<Scenario> scenarios;
    for (std::int64_t number = first; number < first + count; ++number) {
      scenarios.push_back(at(number));
    }
    return scenarios;
  }

 private:
  std::uint64_t key_;
  Use use_;
  std::int32_t levels_;
  std::int32_t first_level_;
  std::int32_t player_ = 0;
  std::vector<std::int32_t> player_traits_;
  std::int64_t skipped_ = 0;
};

}  // namespace brood
