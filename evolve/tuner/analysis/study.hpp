#pragma once

#include "evolve/tuner/analysis/effects.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"
#include "evolve/tuner/model/sensitivity.hpp"

namespace brood {

/// Plays at most `episodes`, from the start of `scenarios`. A variant may be over the allowance.
/// The `sensitivities`, if screens have given any, fill in what those episodes leave open.
Explanation explain(const Problem& problem, Scheduler& scheduler, const Genome& champion,
                    const Comparison& holdout, std::span<const Sensitivity> sensitivities,
                    const Scenarios& scenarios, std::int64_t episodes);

}  // namespace brood
