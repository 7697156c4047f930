// Distance bands: what a creature does depends on how far away the player is.
#pragma once

#include <cstdint>

#include "brood/vec2.hpp"

namespace brood {

enum class Band : std::uint8_t { track, pattern, wander };

/// Each limit is the last distance, in px, of its band.
constexpr Band band_of(Vec2 offset, std::int32_t track = 50, std::int32_t pattern = 100) {
  if (within(offset, Fixed::whole(track))) {
    return Band::track;
  }
  return within(offset, Fixed::whole(pattern)) ? Band::pattern : Band::wander;
}

}  // namespace brood
