#pragma once

#include "evolve/tuner/episodes/scheduler.hpp"
#include "evolve/tuner/search/algorithms.hpp"

namespace brood {

/// Picks the champions from a search's shortlist, within `budget` episodes on scenarios that the
/// search has not used. One champion is found by successive halving. For a roster or a front, all
/// finalists and the baseline play alike, and only these fresh episodes count.
PlayoffResult play_off(const Problem& problem, const Algorithm& algorithm,
                       const Shortlist& shortlist, const Scenarios& scenarios, std::int64_t budget,
                       Scheduler& scheduler);

}  // namespace brood
