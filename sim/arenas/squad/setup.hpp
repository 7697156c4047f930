// A level made ready for the squad: its beacons, its depots and its lamps.
#pragma once

#include <cstddef>
#include <vector>

#include "sim/arenas/squad/clearance.hpp"
#include "sim/arenas/squad/lighting.hpp"
#include "sim/terrain/sites.hpp"

namespace brood::squad {

struct Field {
  Cell start;                 // the player's
  std::vector<Site> beacons;  // two or more, which the player visits in turn
  std::vector<Cell> depot;    // where tanks appear
  Lighting lighting;          // each beacon is a lamp too
};

struct Setup {
  /// Places beacons and a depot if the level marks none. Throws InputError if the sides cannot
  /// meet.
  explicit Setup(const Level& given);

  Terrain terrain;
  Clearance clearance;
  std::vector<Field> fields;
};

}  // namespace brood::squad
