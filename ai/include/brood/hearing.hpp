// Hearing: a sound is as loud as its source's power, and fades with the square of the distance.
#pragma once

#include <cstdint>
#include <optional>

#include "brood/angle.hpp"

namespace brood {

/// The power of an engine at work, in which a listener's range is stated.
inline constexpr std::int32_t full_power = 100;

/// 100 for full power at 100 px. Within a pixel, it is as loud as at one.
constexpr std::int64_t loudness(Vec2 offset, std::int32_t power) {
  const auto square = static_cast<std::int64_t>(squared_length(offset) >> 32);
  return std::int64_t{power} * 10'000 / (square > 1 ? square : 1);
}

/// The way to steer toward a sound, if it is louder than full power would be at `range` px. A
/// listener learns the bearing, and not the distance.
constexpr std::optional<Angle> hear(Vec2 offset, std::int32_t power, std::int32_t range) {
  const auto square = static_cast<std::int64_t>(squared_length(offset) >> 32);
  if (square * full_power >= std::int64_t{power} * range * range) {
    return std::nullopt;
  }
  return heading(offset);
}

}  // namespace brood
