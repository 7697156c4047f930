// How good each island's champion is, by a short contest and by the island's own past.
//
// The mean of an island's late children rests on many more episodes than a contest has. With a
// margin for how far they fall below their centre, it is the prior of a normal model. It gives way
// to a contest that clearly contradicts it.
#pragma once

#include "evolve/tuner/search/islands/island.hpp"

namespace brood {

struct IslandStats {
  double fitness = 0;
  double variance = 0;  // of that estimate
  double promise = 0;   // what the island may yet gain
};

/// The `islands` were the first genomes of the `contest`, in which an episode has the variance
/// `noise`.
std::vector<IslandStats> stats_after(const std::vector<const Island*>& islands,
                                     const BlockScores& contest, double noise);

}  // namespace brood
