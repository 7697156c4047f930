// What PreparedGame asks of this game.
#pragma once

#include "sim/arena/observer.hpp"
#include "sim/arenas/dungeon/world.hpp"

namespace brood::dungeon {

Input model_input(World& world);
template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer);

std::span<const Metric> metrics();
Outcome outcome_of(const World& world);
std::string ending_of(const World& world);

/// In the order of the legend. The first four are the tactics.
enum class Shown : std::int32_t { attack, retreat, random, pattern, track, roam, lurk, asleep };

Legend legend();
/// When it has just decided, and has not yet moved.
Thought thought_of(const World& world, const Monster& monster, const MonsterSenses& senses);
Scene scene_of(const World& world, const TickRecorder& recorder);

}  // namespace brood::dungeon
