// Limited sight: chase or evade what is near, and otherwise bounce off the edges like a ball.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "brood/bounds.hpp"
#include "brood/chase.hpp"

namespace brood {

struct Ball {
  Vec2 position;
  Vec2 velocity;

  /// One tick. On an axis that would leave the bounds, it turns back instead.
  constexpr void bounce(const Bounds& bounds) {
    const Vec2 next = position + velocity;
    velocity.x = next.x < bounds.low.x || next.x >= bounds.high.x ? -velocity.x : velocity.x;
    velocity.y = next.y < bounds.low.y || next.y >= bounds.high.y ? -velocity.y : velocity.y;
    position += velocity;
  }
};

enum class Intent : std::uint8_t { chase, evade };

/// One tick of a ball that, with the target within `sight`, chases or evades it at its own rate on
/// each axis. It stays in bounds. Returns whether it saw the target.
constexpr bool move_by_sight(Ball& self, Vec2 target, Intent intent, const Bounds& bounds,
                             Fixed sight = Fixed::whole(150)) {
  if (!within(target - self.position, sight)) {
    self.bounce(bounds);
    return false;
  }
  const Vec2 rate{abs(self.velocity.x), abs(self.velocity.y)};
  const Vec2 step = intent == Intent::chase ? chase(self.position, target, rate)
                                            : evade(self.position, target, rate);
  for (const Vec2 part : {Vec2{step.x, {}}, Vec2{{}, step.y}}) {
    self.position += bounds.contains(self.position + part) ? part : Vec2{};
  }
  return true;
}

}  // namespace brood
