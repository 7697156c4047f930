// `ga`: an island model genetic algorithm, for a goal of one objective.
//
// Each island is a population that climbs a hill of its own (island.hpp). The leading island breeds
// throughout. Beside it, new islands are founded from random genomes and from other options of a
// choice, race it on shared seeds, and pass it their better genes by crossover (exploration.hpp).
// The two share the episodes by stride scheduling, and neither waits for the other.
#pragma once

#include <memory>

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// A generation is one of the leading island's. Its one candidate is that island's champion, with
/// the means of the children. If the problem has no `restarts` there is only that island, and each
/// `begin` brings one generation.
std::unique_ptr<Search> island_search(const Problem& problem, const Scenarios& scenarios);

}  // namespace brood
