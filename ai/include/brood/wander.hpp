// Wander: a random velocity, held for a random time.
#pragma once

#include "brood/bounds.hpp"
#include "brood/jitter.hpp"
#include "brood/ticks.hpp"

namespace brood {

class Wanderer {
 public:
  static constexpr Ticks shortest_hold = 5;

  /// This tick's step, of up to `most` on each axis. `Bounds::wrap` takes it round the edges.
  constexpr Vec2 step(Fixed most, Random& random, Ticks longest_hold = 54) {
    if (left_ <= 0) {
      velocity_ = jitter(random, most);
      left_ = random.between(shortest_hold, longest_hold);
    }
    --left_;
    return velocity_;
  }

  /// Makes the next step draw a new velocity.
  constexpr void interrupt() { left_ = 0; }

 private:
  Vec2 velocity_;
  Ticks left_ = 0;
};

/// Whether a wanderer leaves a pixel of vapour: one tick in ten.
constexpr bool leaves_vapour(Random& random) { return random.chance(10); }

}  // namespace brood
