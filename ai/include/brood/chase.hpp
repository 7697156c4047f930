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

/// A position or a step in three dimensions.
struct Vec3 {
  Fixed x;
  Fixed y;
  Fixed z;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
};

constexpr Vec3 chase(Vec3 self, Vec3 target, Vec3 rate) {
  return {chase(self.x, target.x, rate.x), chase(self.y, target.y, rate.y),
          chase(self.z, target.z, rate.z)};
}

constexpr Vec3 evade(Vec3 self, Vec3 threat, Vec3 rate) {
  return {evade(self.x, threat.x, rate.x), evade(self.y, threat.y, rate.y),
          evade(self.z, threat.z, rate.z)};
}

}  // namespace brood
