// How the floor and the walls of each backdrop look.
#pragma once

#include <array>

#include "sim/arena/scene.hpp"

namespace brood {

/// One cell, and which of its neighbours are floor.
struct Tile {
  Cell cell;
  bool open;
  bool above;
  bool below;
  bool left;
  bool right;

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// Row by row.
using TilePixels = std::array<Colour, cell_size * cell_size>;

TilePixels pixels_of(const Tile& tile, Backdrop backdrop);

/// 0 to `count` - 1, always the same for one place.
int speckle(int x, int y, int count);

}  // namespace brood
