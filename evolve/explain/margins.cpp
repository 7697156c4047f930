#include "evolve/explain/margins.hpp"

#include <cmath>

namespace brood {
namespace {

constexpr double share_of_gain_kept = 0.1;

Margin objective_margin(const Problem& problem, const Comparison& holdout, std::size_t objective) {
  const std::size_t column = problem.metrics + objective;
  const Estimate& own = holdout.champion[column];
  const Estimate& rival = holdout.baseline[column];
  // Only the first objective's gain is paired. It may be a loss, for the sake of a limit or of
  // another objective.
  const double gain = objective == 0 ? holdout.gain.least_size()
                                     : std::max(own.low() - rival.high(), rival.low() - own.high());
  const double size = share_of_gain_kept * std::max(gain, 0.0);
  return {column, std::nullopt, Interval{-size, size}, size / 2,
          problem.goal.objectives[objective].minimize ? Interval{.high = size}
                                                      : Interval{.low = -size}};
}

Margin aim_margin(const Aim& aim, const Estimate& value) {
  if (aim.is_target()) {
    const Interval safe{-2 * aim.within, 2 * aim.within};
    return {aim.metric, aim.level, safe, aim.within, safe};
  }
  Interval safe;
  double tolerance = unbounded;
  if (aim.low > -unbounded) {
    tolerance = Aim::usual_within(aim.low);
    safe.low = -std::max(0.0, value.low() - aim.low);
  }
  if (aim.high < unbounded) {
    tolerance = std::min(tolerance, Aim::usual_within(aim.high));
    safe.high = std::max(0.0, aim.high - value.high());
  }
  return {aim.metric, aim.level, safe, std::min({tolerance, -safe.low / 2, safe.high / 2}), safe};
}

}  // namespace

std::vector<Margin> margins_of(const Problem& problem, const Comparison& holdout) {
  std::vector<Margin> margins;
  while (margins.size() < problem.goal.objectives.size()) {
    margins.push_back(objective_margin(problem, holdout, margins.size()));
  }
  for (const Aim& aim : problem.goal.aims) {
    margins.push_back(aim_margin(aim, holdout.champion[aim]));
  }
  return margins;
}

}  // namespace brood
