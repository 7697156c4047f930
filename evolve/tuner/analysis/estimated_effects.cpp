#include "evolve/tuner/analysis/estimated_effects.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/analysis/columns.hpp"

namespace brood {
namespace {

/// One false range among all the genes would mislead, so each rests on a wider interval.
constexpr double safe_widening = 1.8;

Estimate change_at(const Sensitivity& sensitivity, std::size_t index, double move) {
  Estimate change = sensitivity.slopes[index].times(move);
  const double bend = sensitivity.bends[index] * move * move;
  change.arms = {change.arms.below + bend, change.arms.above + bend};
  return change;
}

}  // namespace

// A constraint on one level says nothing of its metric over all of them.
std::vector<Estimate> estimated_changes(const Problem& problem, const Sensitivity& sensitivity,
                                        double move) {
  const Goal& goal = problem.goal;
  std::vector<Estimate> changes;
  for (const Measure& measure : goal_measures(problem)) {
    const auto found =
        std::find_if(goal.constraints.begin(), goal.constraints.end(), [&](const Constraint& one) {
          return one.metric == measure.column && one.scope == measure.scope;
        });
    const std::size_t index = measure.column >= problem.metrics
                                  ? measure.column - problem.metrics
                                  : goal.objectives.size() + (found - goal.constraints.begin());
    if (index >= sensitivity.slopes.size()) {
      return {};
    }
    changes.push_back(change_at(sensitivity, index, move));
  }
  return changes;
}

double estimated_safe_move(const Sensitivity& sensitivity, std::span<const Margin> margins,
                           int way) {
  const auto is_safe = [&](double move) {
    for (std::size_t index = 0; index < margins.size(); ++index) {
      const Estimate change = change_at(sensitivity, index, way * move).widened(safe_widening);
      if (status_in(change, margins[index].safe) != Status::met) {
        return false;
      }
    }
    return true;
  };
  if (sensitivity.reach == 0 || sensitivity.slopes.size() != margins.size()) {
    return 0;
  }
  // If one step could hold all that the screens saw, no part of their reach is safer than the
  // whole.
  if (const bool whole = is_safe(sensitivity.reach); whole || sensitivity.stepwise) {
    return whole ? sensitivity.reach : 0;
  }
  double safe = 0;
  for (int halvings = 1; halvings <= 10; ++halvings) {
    const double move = safe + std::ldexp(sensitivity.reach, -halvings);
    safe = is_safe(move) ? move : safe;
  }
  return safe;
}

}  // namespace brood
