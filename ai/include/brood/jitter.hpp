// Jitter: a fresh random offset each tick, as a fly has.
#pragma once

#include "brood/random.hpp"
#include "brood/vec2.hpp"

namespace brood {

/// Up to `most` to either side on each axis.
constexpr Vec2 jitter(Random& random, Fixed most = Fixed::whole(5)) {
  const Fixed x = Fixed::from_raw(random.between(-most.raw(), most.raw()));
  const Fixed y = Fixed::from_raw(random.between(-most.raw(), most.raw()));
  return {x, y};
}

}  // namespace brood
