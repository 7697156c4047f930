// What PreparedGame asks of this game.
#pragma once

#include "sim/arena/observer.hpp"
#include "sim/arenas/marauder/world.hpp"

namespace brood::marauder {

Input model_input(World& world);
template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer);

std::span<const Metric> metrics();
Outcome outcome_of(const World& world);
std::string ending_of(const World& world);

Legend legend();
/// When it has just weighed its actions.
Thought thought_of(const World& world, const Ship& ship, const MarauderSenses& senses);
Scene scene_of(const World& world, const TickRecorder& recorder);

}  // namespace brood::marauder
