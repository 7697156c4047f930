#pragma once

#include "sim/arena/arena.hpp"

namespace brood::forage {

Arena arena();

}  // namespace brood::forage
