#pragma once

#include <string>

#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {

/// A cell for each tile. `walls` is layer:NAME, objects:NAME or property:NAME. Throws InputError,
/// saying what the map has, if there is no such rule or the map is not orthogonal.
Level level_of(const Map& map, const std::string& walls);

}  // namespace brood::tiled
