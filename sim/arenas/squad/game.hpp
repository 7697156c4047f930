// What PreparedGame asks of this game.
#pragma once

#include "sim/arena/observer.hpp"
#include "sim/arenas/squad/world.hpp"

namespace brood::squad {

Input model_input(World& world);
template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer);

std::span<const Metric> metrics();
Outcome outcome_of(const World& world);
std::string ending_of(const World& world);

Legend legend();
/// When it has just decided, and has not yet moved.
Thought thought_of(const World& world, std::int32_t number, const TankSenses& senses);
Scene scene_of(const World& world, const TickRecorder& recorder);

}  // namespace brood::squad
