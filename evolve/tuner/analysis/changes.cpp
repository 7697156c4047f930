#include "evolve/tuner/analysis/changes.hpp"

#include <cmath>

#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {

Changes::Layout Changes::layout_of(const Problem& problem) {
  std::vector<Measure> measures = goal_measures(problem);
  for (const Constraint& constraint : problem.goal.constraints) {
    measures.push_back(measure_of(constraint));
  }
  for (const Objective& objective : problem.goal.objectives) {
    for (std::size_t term = 0; term < objective.terms.size() && problem.is_nonlinear(objective);
         ++term) {
      measures.push_back({objective.terms[term].metric});
    }
  }
  Layout layout;
  for (const Measure& measure : measures) {
    if (layout.indices.try_emplace(measure, layout.columns.size()).second) {
      layout.columns.push_back(measure.column);
      layout.scopes.push_back(measure.scope);
    }
  }
  return layout;
}

Changes::Changes(const Problem& problem, const Scenarios& scenarios)
    : problem_(&problem),
      scenarios_(scenarios),
      layout_(layout_of(problem)),
      index_(layout_.scopes, scenarios.setups()) {
  for (const std::size_t column : layout_.columns) {
    const std::size_t strata = index_.of_scope(paired_.size()).size();
    const ColumnTally blank(nonlinear_at(problem.derived, column), strata);
    paired_.push_back({blank, blank, Sample(strata)});
  }
}

void Changes::add(std::span<const double> own, std::span<const double> rival,
                  const Scenario& scenario) {
  fill_columns(problem_->goal, own, own_row_);
  fill_columns(problem_->goal, rival, rival_row_);
  for (const auto& [measure, stratum, local, is_mirrored] :
       index_.of_stratum(scenarios_.stratum_of(scenario))) {
    Paired& paired = paired_[measure];
    const std::size_t column = layout_.columns[measure];
    const double own_value = is_mirrored ? mirrored(own_row_[column]) : own_row_[column];
    const double rival_value = is_mirrored ? mirrored(rival_row_[column]) : rival_row_[column];
    paired.own.add(own_value, own, local);
    paired.rival.add(rival_value, rival, local);
    if (failed(own) || failed(rival)) {
      paired.differences.add_failure(local);
      continue;
    }
    paired.differences.add(own_value - rival_value, local);
    if (const Derived* const derived = nonlinear_at(problem_->derived, column)) {
      const Fraction one = derived->fraction_in(own);
      const Fraction other = derived->fraction_in(rival);
      paired.alike = paired.alike && one.of == other.of && one.per == other.per;
    }
  }
  failures_.add((failed(own) ? 1 : 0) - (failed(rival) ? 1 : 0));
}

// The pairs' differences tell nothing of the change in a quantile or a ratio, unless there are
// none. So the two sides' own intervals are joined, as if they had shared no luck.
Estimate Changes::in(const Measure& measure, std::span<const Spread> known) const {
  if (measure.column >= problem_->metrics) {
    if (const Objective& objective = problem_->goal.objectives[measure.column - problem_->metrics];
        problem_->is_nonlinear(objective)) {
      Estimate sum{.episodes = INT64_MAX};
      for (const auto& [metric, weight] : objective.terms) {
        sum = sum_of(sum, in({metric}, known).times(weight));
      }
      return sum;
    }
  }
  const Paired& paired = paired_[layout_.indices.at(measure)];
  const Spread& usual = known[measure.column];
  const Spread own = spread_of(paired.own.sample());
  const Spread rival = spread_of(paired.rival.sample()).joined(usual);
  if (paired.own.is_mean() || paired.alike) {
    return difference_of(paired.differences, own, rival, usual.steady);
  }
  Spread both = own.joined(rival);
  both.steady = usual.steady;
  const Estimate one = paired.own.estimate(both, one_tail);
  const Estimate other = paired.rival.estimate(both, one_tail).times(-1);
  const Arms lasting{one.from_failures.below + other.from_failures.below,
                     one.from_failures.above + other.from_failures.above};
  return {one.mean + other.mean,
          {std::hypot(one.noise().below, other.noise().below) + lasting.below,
           std::hypot(one.noise().above, other.noise().above) + lasting.above},
          std::min(one.episodes, other.episodes),
          lasting};
}

Estimate Changes::in_failures() const { return difference_of(failures_, {}, {}, false); }

}  // namespace brood
