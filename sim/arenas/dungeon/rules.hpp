#pragma once

#include "sim/arena/input.hpp"
#include "sim/arenas/dungeon/world.hpp"

namespace brood::dungeon {

Input model_input(World& world);

/// Defined for Unobserved and Notebook.
template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer);

}  // namespace brood::dungeon
