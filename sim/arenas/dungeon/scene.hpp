// What can be seen of the dungeon.
#pragma once

#include "sim/arena/observer.hpp"
#include "sim/arenas/dungeon/world.hpp"

namespace brood::dungeon {

Legend legend();
Scene scene_of(const World& world, const Notebook& notebook);

}  // namespace brood::dungeon
