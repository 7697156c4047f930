// Chase and evade: each axis on its own, by a rate for each axis.
#pragma once

#include "brood/fixed.hpp"
#include "brood/vec2.hpp"

namespace brood {

/// The step on one axis. It never passes the target, and an equal coordinate stays.
constexpr Fixed chase(Fixed self, Fixed target, Fixed rate) {
  const Fixed gap = target - self;
  if (gap > rate) {
    return rate;
  }
  return gap < -rate ? -rate : gap;
}

/// The full rate away from the threat. An equal coordinate stays.
constexpr Fixed evade(Fixed self, Fixed threat, Fixed rate) {
  if (self == threat) {
    return {};
  }
  return self > threat ? rate : -rate;
}

constexpr Vec2 chase(Vec2 self, Vec2 target, Vec2 rate) {
  return {chase(self.x, target.x, rate.x), chase(self.y, target.y, rate.y)};
}

constexpr Vec2 evade(Vec2 self, Vec2 threat, Vec2 rate) {
  return {evade(self.x, threat.x, rate.x), evade(self.y, threat.y, rate.y)};
}

}  // namespace brood
