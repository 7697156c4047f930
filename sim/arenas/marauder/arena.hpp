#pragma once

#include "sim/arena/arena.hpp"

namespace brood::marauder {

Arena arena();

}  // namespace brood::marauder
