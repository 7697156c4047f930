#pragma once

#include <string>

#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {

struct Conversion {
  Level level;
  std::map<std::string, std::string>
      misfits;  // each rule that names nothing, and what to say of it
};

/// A cell for each tile, which is wall if any of the rules in `walls` says so. Throws InputError,
/// saying what the map has, if no rule fits or the map is not orthogonal.
Conversion level_of(const Map& map, const Names& walls);

}  // namespace brood::tiled
