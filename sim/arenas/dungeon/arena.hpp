#pragma once

#include "sim/arena/arena.hpp"

namespace brood::dungeon {

Arena arena();

}  // namespace brood::dungeon
