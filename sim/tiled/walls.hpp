// The rules that say what a map's walls are.
#pragma once

#include "sim/tiled/draft.hpp"

namespace brood::tiled {

/// Builds the walls of all the rules, and returns those that name nothing in the map.
Names build_walls(Draft& draft, const Names& rules);

}  // namespace brood::tiled
