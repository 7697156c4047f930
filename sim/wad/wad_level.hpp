#pragma once

#include <string>

#include "sim/level/level.hpp"
#include "sim/wad/wad.hpp"

namespace brood::wad {

/// A cell for each 16 units. Heights are ignored, so doors and lifts count as open. `skill` is
/// easy, medium or hard, and chooses the things.
Level level_of(const Map& map, const std::string& skill, const std::string& name);

}  // namespace brood::wad
