// Pick: at intervals, some of a group of path followers are picked at random and change speed, so
// that the group does not march in step.
#pragma once

#include <cstdint>

#include "brood/random.hpp"
#include "brood/ticks.hpp"

namespace brood {

struct Pick {
  Ticks interval = 36;
  std::int32_t chance = 30;  // % for each follower
  std::int32_t nudge = 25;   // % of the usual speed; at most 100

  /// Call each tick for each follower, with its speed in per cent of the usual. One that is picked
  /// gets a new speed, up to `nudge` above or below 100.
  [[nodiscard]] constexpr std::int32_t pace(std::int32_t old_pace, Ticks tick,
                                            Random& random) const {
    if (tick % interval != 0 || !random.chance(chance)) {
      return old_pace;
    }
    return 100 + random.between(-nudge, nudge);
  }
};

}  // namespace brood
