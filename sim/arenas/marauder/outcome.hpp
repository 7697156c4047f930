// What a marauder episode measures.
#pragma once

#include <span>
#include <string>

#include "sim/arenas/marauder/world.hpp"

namespace brood::marauder {

std::span<const Metric> metrics();
Outcome outcome_of(const World& world);
std::string ending_of(const World& world);

}  // namespace brood::marauder
