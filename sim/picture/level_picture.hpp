#pragma once

#include "sim/level/level.hpp"
#include "sim/picture/picture.hpp"

namespace brood {

/// A whole level: as the game draws it if it is at most 128 cells a side, else as a plan.
Picture draw_level(const Level& level);

}  // namespace brood
