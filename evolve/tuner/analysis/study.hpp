#pragma once

#include "evolve/tuner/analysis/effects.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"

namespace brood {

/// Plays at most `episodes`, from the start of `scenarios`. A variant may be over the allowance.
Explanation explain(const Problem& problem, Scheduler& scheduler, const Genome& champion,
                    const Comparison& holdout, const Scenarios& scenarios, std::int64_t episodes);

}  // namespace brood
