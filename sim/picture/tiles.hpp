// How the floor and the walls of each backdrop look.
#pragma once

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
};

/// The colour of a pixel within a tile.
using TilePainter = Colour (*)(const Tile& tile, int x, int y);

TilePainter painter_of(Backdrop backdrop, bool open);

/// 0 to `count` - 1, always the same for one place.
int speckle(int x, int y, int count);

}  // namespace brood
