#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <tuple>
#include <vector>

#include "brood/random.hpp"

namespace brood {

/// Who has the first seat and who the second, by their indices among the job's sides. Both are 0
/// if it has none.
using Sides = std::array<std::int32_t, 2>;

/// All that decides an episode, apart from the enemies' genome.
struct Scenario {
  std::int32_t level = 0;   // its index among the job's levels, the held-out ones last
  std::int32_t seed = 0;    // 31 bits, so that any game can hold it
  std::int32_t player = 0;  // its index among the job's player models
  /// The traits of a player that has been bred, which then plays in place of that model.
  std::vector<std::int32_t> player_traits = {};
  Sides sides = {};

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// A scenario but for its seed. Setups are played in turn, so each is a stratum of any sample.
struct Setup {
  std::int32_t level = 0;
  std::int32_t player = 0;
  Sides sides = {};
  /// Whether it is played only for the aims that name its player, and counts in no other mean.
  bool aside = false;

  /// The order in which they are played.
  [[nodiscard]] auto key() const { return std::tuple(player, sides[0], sides[1], level); }

  friend bool operator==(const Setup&, const Setup&) = default;
};

/// A scenario's seed as the user's game gets it, and back. A game may well take `seed % 2` for a
/// coin, so the bit that parts the search's seeds from held-out ones is hidden. Arenas scramble
/// theirs anyway.
inline std::int32_t disguised(std::int32_t seed) {
  return seed ^ static_cast<std::int32_t>(detail::scramble(seed / 2 + 1) & 1);
}

/// For a budget or a holdout: seeds never repeat within it.
inline constexpr std::int64_t most_episodes = 1'000'000'000;

/// So many episodes or a few less, that they take each of the `strata` equally often if they can.
inline std::int64_t whole_turns(std::int64_t episodes, std::int32_t strata) {
  return episodes < strata ? episodes : episodes - episodes % strata;
}

/// So many episodes or a few more, that they take each of the `strata` equally often.
inline std::int64_t full_turns(std::int64_t episodes, std::int32_t strata) {
  return (episodes + strata - 1) / strata * strata;
}

/// An endless numbered series of scenarios, which takes its setups in turn. No seed comes twice in
/// the first 2^30. A search's seeds are even and held-out ones odd, so the two never meet.
class Scenarios {
 public:
  enum class Use : std::uint8_t { search, holdout };

  /// It has a setup for each level, with the first player model and no sides.
  Scenarios(Seed seed, Use use, std::int32_t levels, std::int32_t first_level = 0);

  /// With other setups on the same levels: one or more, in the order of their keys.
  [[nodiscard]] Scenarios over(std::vector<Setup> setups) const;
  /// Against a player that has been bred.
  [[nodiscard]] Scenarios against(std::vector<std::int32_t> player_traits) const;
  /// The series that begins `count` scenarios on.
  [[nodiscard]] Scenarios after(std::int64_t count) const;

  [[nodiscard]] const std::vector<Setup>& setups() const { return *setups_; }
  [[nodiscard]] std::int32_t strata() const { return static_cast<std::int32_t>(setups_->size()); }
  /// Its setups need not take in all of these levels.
  [[nodiscard]] std::int32_t levels() const { return levels_; }
  [[nodiscard]] std::int32_t first_level() const { return first_level_; }
  /// The index of the setup of one of its scenarios.
  [[nodiscard]] std::size_t stratum_of(const Scenario& scenario) const;

  [[nodiscard]] Scenario at(std::int64_t number) const {
    return at(number, (number + skipped_) % strata());
  }
  /// With that number's seed, out of turn.
  [[nodiscard]] Scenario at(std::int64_t number, std::size_t stratum) const;
  [[nodiscard]] std::vector<Scenario> slice(std::int64_t first, std::int64_t count) const;

 private:
  std::uint64_t key_;
  Use use_;
  std::int32_t levels_;
  std::int32_t first_level_;
  std::shared_ptr<const std::vector<Setup>> setups_;
  std::vector<std::int32_t> player_traits_;
  std::int64_t skipped_ = 0;
};

}  // namespace brood
