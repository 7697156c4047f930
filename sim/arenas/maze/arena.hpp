#pragma once

#include "sim/arena/arena.hpp"

namespace brood::maze {

Arena arena();

}  // namespace brood::maze
