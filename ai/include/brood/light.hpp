// Light: in the dark, only what is lit is seen.
#pragma once

#include <span>

#include "brood/vec2.hpp"

namespace brood {

struct Lamp {
  Vec2 position;
  Fixed reach;
};

/// Join this to any other test of sight.
constexpr bool lit(Vec2 position, std::span<const Lamp> lamps) {
  bool found = false;
  for (const Lamp& lamp : lamps) {
    found = found || within(position - lamp.position, lamp.reach);
  }
  return found;
}

}  // namespace brood
