// Aiming a shot at where a moving target will be.
#pragma once

#include <cstdint>

#include "brood/angle.hpp"
#include "brood/vec2.hpp"

namespace brood {

/// The direction in which to shoot at a target `offset` away that moves by `velocity` each tick.
/// A `lead` of 0% aims at the target; 100% aims where it will be after the shot has flown as far.
constexpr Angle aim_ahead(Vec2 offset, Vec2 velocity, Fixed shot_speed, std::int32_t lead) {
  const Fixed distance = length_along(offset, heading(offset));
  return heading(offset + velocity * (distance / shot_speed).percent(lead));
}

}  // namespace brood
