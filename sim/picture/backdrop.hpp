#pragma once

#include "sim/level/level.hpp"
#include "sim/picture/picture.hpp"

namespace brood {

/// The cell under a pixel of the world.
inline Cell cell_under(Point p) { return {p.x >> 4, p.y >> 4}; }

/// Fills the picture with a level's floor and walls. `camera` is the world's pixel at its corner.
void draw_backdrop(Picture& picture, const Level& level, Backdrop backdrop, Point camera);

}  // namespace brood
