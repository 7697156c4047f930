// Formation: a follower copies its leader's motion, until something makes it break off.
#pragma once

#include <optional>

#include "brood/chase.hpp"
#include "brood/ticks.hpp"

namespace brood {

class Formation {
 public:
  /// One tick. It breaks off while `cause` holds, and for `rejoin_time` ticks after.
  constexpr void update(bool cause, Ticks rejoin_time) {
    if (cause) {
      apart_ = rejoin_time + 1;
    } else if (apart_ > 0) {
      --apart_;
    }
  }

  /// The leader's step, and up to `catch_up` on each axis toward the follower's `place`, which is
  /// relative to the follower. Nothing while it has broken off.
  [[nodiscard]] constexpr std::optional<Vec2> step(Vec2 leader_step, Vec2 place = {},
                                                   Fixed catch_up = {}) const {
    if (apart_ > 0) {
      return std::nullopt;
    }
    return leader_step + chase(Vec2{}, place, Vec2{catch_up, catch_up});
  }

  [[nodiscard]] constexpr bool following() const { return apart_ <= 0; }
  /// Whether it will be in formation after the next `update`, if that has no cause.
  [[nodiscard]] constexpr bool about_to_follow() const { return apart_ <= 1; }

 private:
  Ticks apart_ = 0;
};

}  // namespace brood
