// How the monsters fight, in plain words, from watching them.
#pragma once

#include "sim/arena/arena.hpp"

namespace brood::dungeon {

std::vector<std::string> portray(std::span<const std::unique_ptr<Match>> matches, bool kinds_apart);

}  // namespace brood::dungeon
