// Something that a creature has in sight.
#pragma once

#include "brood/vec2.hpp"

namespace brood {

struct Contact {
  Vec2 offset;    // px, from the creature
  Vec2 velocity;  // px/tick
};

}  // namespace brood
