// Measuring personalities on trials that no search has seen.
#pragma once

#include <cstdint>
#include <vector>

#include "evolve/evaluator/evaluator.hpp"
#include "evolve/search/search.hpp"
#include "evolve/statistics/statistics.hpp"

namespace brood {

/// Two personalities on the same trials.
struct Comparison {
  std::vector<Estimate> champion;  // for each metric
  std::vector<Estimate> baseline;
  Estimate gain;  // in merit, from the difference on each trial
  Trial typical;  // the one on which the champion's merit was the median
};

/// An estimate of each metric from the first `episodes` trials, of which there must be two or more.
std::vector<Estimate> measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
                              const Trials& trials, std::int64_t episodes);

Comparison compare(const Problem& problem, Evaluator& evaluator, const Genome& champion,
                   const Trials& trials, std::int64_t episodes);

}  // namespace brood
