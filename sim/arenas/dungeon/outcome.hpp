// What a dungeon episode measures.
#pragma once

#include <span>
#include <string>

#include "sim/arenas/dungeon/world.hpp"

namespace brood::dungeon {

std::span<const Metric> metrics();
Outcome outcome_of(const World& world);
std::string ending_of(const World& world);

}  // namespace brood::dungeon
