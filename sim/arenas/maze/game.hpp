// What PreparedGame asks of this game.
#pragma once

#include "sim/arena/observer.hpp"
#include "sim/arenas/maze/world.hpp"

namespace brood::maze {

Input model_input(World& world);
template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer);

std::span<const Metric> metrics();
Outcome outcome_of(const World& world);
std::string ending_of(const World& world);

Legend legend();
/// When it has just chosen its next cell.
Thought thought_of(const Ghost& ghost, const GhostSenses& senses);
Scene scene_of(const World& world, const TickRecorder& recorder);

}  // namespace brood::maze
