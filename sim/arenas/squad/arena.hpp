#pragma once

#include "sim/arena/arena.hpp"

namespace brood::squad {

Arena arena();

}  // namespace brood::squad
