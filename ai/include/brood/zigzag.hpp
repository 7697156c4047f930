// Zig-zag: weaving from side to side while closing in or retreating.
#pragma once

#include <cstdint>

#include "brood/angle.hpp"
#include "brood/ticks.hpp"

namespace brood {

enum class ZigzagShape : std::int32_t { square, triangle, sine };

/// What to add to a heading at `tick`. It swings `degrees` (at most 90) to each side and repeats
/// every `period` ticks, which must be positive.
constexpr Angle zigzag(ZigzagShape shape, std::int32_t degrees, Ticks period, Ticks tick) {
  const Angle phase = Angle::from_raw(tick % period * std::int64_t{Angle::raw_turn} / period);
  const std::int32_t widest = Angle::degrees(degrees).raw();
  switch (shape) {
    case ZigzagShape::square:
      return Angle::from_raw(phase.raw() < half_turn.raw() ? widest : -widest);
    case ZigzagShape::triangle: {
      const std::int32_t rise = quarter_turn.raw() - (phase - quarter_turn).magnitude();
      return Angle::from_raw(widest * rise / quarter_turn.raw());
    }
    case ZigzagShape::sine:
      break;
  }
  return Angle::from_raw(widest * sine(phase).raw() / Fixed::raw_one);
}

}  // namespace brood
