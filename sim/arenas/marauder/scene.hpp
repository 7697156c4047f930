// What can be seen of a marauder episode.
#pragma once

#include "sim/arena/observer.hpp"
#include "sim/arenas/marauder/world.hpp"

namespace brood::marauder {

Legend legend();
Scene scene_of(const World& world, const Notebook& notebook);

}  // namespace brood::marauder
