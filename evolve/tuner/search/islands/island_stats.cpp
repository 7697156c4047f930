#include "evolve/tuner/search/islands/island_stats.hpp"

namespace brood {

std::vector<IslandStats> stats_after(const std::vector<const Island*>& islands,
                                     const BlockScores& contest, double noise) {
  const double variance = noise / static_cast<double>(contest.each);
  std::vector<IslandStats> stats;
  std::vector<IslandStats> priors;
  for (const Island* island : islands) {
    const LearningCurve& curve = island->curve();
    const double signal = island->shaping().signal();
    const double rise = std::max(curve.rise(), 0.0);
    stats.push_back({contest.mean + contest.leads[stats.size()], 0, std::sqrt(signal) + rise});
    priors.push_back({curve.level() + std::sqrt(signal),
                      signal + rise * rise / 4 + 2 * noise / std::max(curve.weight(), 1.0)});
  }
  if (variance == 0 || islands[0]->curve().weight() == 0) {
    return stats;
  }

  // The contest's few scenarios may have been easy or hard for all.
  double luck = 0;
  double precision = 0;
  for (std::size_t index = 0; index < stats.size(); ++index) {
    const double own = variance / (priors[index].variance + variance);
    luck += own * (stats[index].fitness - priors[index].fitness);
    precision += own;
  }
  for (std::size_t index = 0; index < stats.size(); ++index) {
    const double surprise = stats[index].fitness - priors[index].fitness - luck / precision;
    const double doubt =
        variance / std::max(priors[index].variance + variance, surprise * surprise / 2);
    stats[index].fitness -= doubt * surprise;
    stats[index].variance = (1 - doubt) * variance;
  }
  return stats;
}

}  // namespace brood
