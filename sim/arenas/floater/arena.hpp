#pragma once

#include "sim/arena/arena.hpp"

namespace brood::floater {

Arena arena();

}  // namespace brood::floater
