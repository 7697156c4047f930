#pragma once

#include "sim/arena/input.hpp"
#include "sim/arenas/marauder/world.hpp"

namespace brood::marauder {

Input model_input(World& world);

/// Defined for Unobserved and Notebook.
template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer);

}  // namespace brood::marauder
