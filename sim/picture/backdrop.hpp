#pragma once

#include <span>

#include "sim/level/level.hpp"
#include "sim/picture/picture.hpp"

namespace brood {

/// The cell under a pixel of the world.
inline Cell cell_under(Point p) { return {p.x >> 4, p.y >> 4}; }

/// Fills the picture with a level's floor and walls. `camera` is the world's pixel at its corner.
void draw_backdrop(Picture& picture, const Level& level, Backdrop backdrop, Point camera);

/// Dims all that none of the scene's lamps and beacons lights.
void draw_darkness(Picture& picture, const Scene& scene, Point camera);

/// The world's row at which the outline `ground` crosses a column; past its ends, one far below.
int ground_under(std::span<const Point> ground, int x);

/// Fills the picture with a sky, and the land below the outline `ground`.
void draw_hills(Picture& picture, std::span<const Point> ground, Point camera);

}  // namespace brood
