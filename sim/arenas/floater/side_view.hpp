#pragma once

#include "brood/vec2.hpp"

namespace brood::floater {

/// On the screen, y grows downward from the top of the sky.
constexpr Vec2 on_screen(Vec2 position) { return {position.x, Fixed::whole(189) - position.y}; }

}  // namespace brood::floater
