// A level made ready for the squad: its beacons, its depots and its lamps.
#pragma once

#include <cstddef>
#include <vector>

#include "brood/light.hpp"
#include "sim/terrain/sites.hpp"

namespace brood::squad {

struct Field {
  Cell start;                 // the player's
  std::vector<Site> beacons;  // two or more, which the player visits in turn
  std::vector<Cell> depot;    // where tanks appear
  std::vector<Lamp> lamps;    // each beacon is one too
};

struct Setup {
  /// Places beacons and a depot if the level marks none. Throws InputError if the sides cannot
  /// meet.
  explicit Setup(const Level& given);

  Terrain terrain;
  std::vector<Field> fields;
};

}  // namespace brood::squad
