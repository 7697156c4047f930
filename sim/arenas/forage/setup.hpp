// A level made ready for foraging: where energion can grow, and the field that aliens roam.
#pragma once

#include <vector>

#include "brood/bounds.hpp"
#include "sim/arenas/forage/outlook.hpp"

namespace brood::forage {

inline constexpr Fixed body_radius = Fixed::whole(4);
/// No crystal is farther from the middle of its patch.
inline constexpr Fixed patch_radius = Fixed::whole(20);

struct Meadow {
  Cell start;                  // the player's
  std::vector<Patch> patches;  // two or more
  Bounds bounds;               // aliens wrap at its edges
  std::vector<Cell> nests;     // where aliens hatch
  Outlook outlook;
};

struct Setup {
  /// Places patches if the level marks none. Throws InputError if the player cannot reach one.
  explicit Setup(const Level& given);

  Terrain terrain;
  std::vector<Meadow> meadows;
};

}  // namespace brood::forage
