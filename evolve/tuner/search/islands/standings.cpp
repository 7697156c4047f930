#include "evolve/tuner/search/islands/standings.hpp"

namespace brood {

std::vector<Standing> standings_of(const std::vector<const Island*>& islands,
                                   const BlockScores& contest, double noise) {
  const double variance = noise / static_cast<double>(contest.each);
  std::vector<Standing> standings;
  std::vector<Standing> priors;
  for (const Island* island : islands) {
    const LearningCurve& curve = island->curve();
    const double signal = island->shaping().signal();
    const double rise = std::max(curve.rise(), 0.0);
    standings.push_back(
        {contest.mean + contest.leads[standings.size()], 0, std::sqrt(signal) + rise});
    priors.push_back({curve.level() + std::sqrt(signal),
                      signal + rise * rise / 4 + 2 * noise / std::max(curve.weight(), 1.0)});
  }
  if (variance == 0 || islands[0]->curve().weight() == 0) {
    return standings;
  }

  // The contest's few scenarios may have been easy or hard for all.
  double luck = 0;
  double precision = 0;
  for (std::size_t index = 0; index < standings.size(); ++index) {
    const double own = 1 / (priors[index].variance + variance);
    luck += own * (standings[index].fitness - priors[index].fitness);
    precision += own;
  }
  for (std::size_t index = 0; index < standings.size(); ++index) {
    const double surprise = standings[index].fitness - priors[index].fitness - luck / precision;
    const double doubt =
        variance / std::max(priors[index].variance + variance, surprise * surprise / 2);
    standings[index].fitness -= doubt * surprise;
    standings[index].variance = (1 - doubt) * variance;
  }
  return standings;
}

}  // namespace brood
