#include "evolve/tuner/analysis/margins.hpp"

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
  return {{column},
          Interval{-size, size},
          size / 2,
          problem.goal.objectives[objective].minimize ? Interval{.high = size}
                                                      : Interval{.low = -size}};
}

Margin constraint_margin(const Constraint& constraint, const Estimate& value) {
  if (constraint.is_target()) {
    const Interval safe{-2 * constraint.within, 2 * constraint.within};
    return {measure_of(constraint), safe, constraint.within, safe};
  }
  Interval safe;
  double tolerance = unbounded;
  if (constraint.low > -unbounded) {
    tolerance = Constraint::usual_within(constraint.low);
    safe.low = -std::max(0.0, value.low() - constraint.low);
  }
  if (constraint.high < unbounded) {
    tolerance = std::min(tolerance, Constraint::usual_within(constraint.high));
    safe.high = std::max(0.0, constraint.high - value.high());
  }
  return {measure_of(constraint), safe, std::min({tolerance, -safe.low / 2, safe.high / 2}), safe};
}

}  // namespace

std::vector<Margin> margins_of(const Problem& problem, const Comparison& holdout) {
  std::vector<Margin> margins;
  while (margins.size() < problem.goal.objectives.size()) {
    margins.push_back(objective_margin(problem, holdout, margins.size()));
  }
  for (const Constraint& constraint : problem.goal.constraints) {
    margins.push_back(constraint_margin(constraint, holdout.champion[constraint]));
  }
  return margins;
}

}  // namespace brood
