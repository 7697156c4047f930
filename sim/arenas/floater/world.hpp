// The state of one floater episode. Here y is height, and grows upward.
#pragma once

#include <array>
#include <vector>

#include "brood/speeder_mind.hpp"
#include "sim/arena/arena.hpp"

namespace brood::floater {

/// A level is seen from the side: the more walls a column has, the higher a hill stands there.
struct Setup {
  explicit Setup(const Level& level);

  std::vector<std::int32_t> hills;  // px, for each column
};

struct Tally {
  std::int64_t points = 0;   // in 16.16
  std::int64_t heights = 0;  // summed over the ticks, in 16.16
  std::int32_t crashes = 0;
};

struct World {
  World(const Setup& setup, Parameters parameters, Seed seed);

  [[nodiscard]] bool over() const { return tick >= ticks_per_minute; }
  [[nodiscard]] Ground ground() const { return {heights}; }
  [[nodiscard]] Fixed clearance() const { return position.y - ground().height_at(position.x); }
  [[nodiscard]] std::int32_t score() const {
    return static_cast<std::int32_t>(tally.points / Fixed::raw_one);
  }

  SpeederPersonality personality;
  std::array<std::int16_t, 1152> heights{};  // enough for a minute at the highest speed

  Ticks tick = 0;
  Tally tally;
  Vec2 position;
  SpeederMind mind;
  bool minds_turn = false;  // the coming tick has no input
  bool piloted = false;     // the last one had
  Fixed pilot_rise;         // px/tick
};

/// Where a speeder starts, and how high it is put back after a crash.
inline constexpr Fixed start_x = Fixed::whole(160);
inline constexpr Fixed safe_height = Fixed::whole(24);

}  // namespace brood::floater
