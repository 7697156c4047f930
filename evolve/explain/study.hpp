#pragma once

#include "evolve/evaluator/evaluator.hpp"
#include "evolve/explain/effects.hpp"

namespace brood {

/// Plays at most `episodes`, from the start of `trials`. A variant may be over the allowance.
Explanation explain(const Problem& problem, Evaluator& evaluator, const Genome& champion,
                    const Comparison& holdout, const Trials& trials, std::int64_t episodes);

}  // namespace brood
