// A personality is scored in columns: each metric, and then the value of each objective.
#pragma once

#include <span>
#include <vector>

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// An episode's metrics, followed by the values of the objectives.
void fill_columns(const Goal& goal, std::span<const double> metrics, std::vector<double>& columns);
/// The columns that the goal is about: its objectives, and then the metric of each constraint,
/// once.
std::vector<std::size_t> goal_columns(const Problem& problem);
/// Those, and then any varied metric that is not among them.
std::vector<std::size_t> member_columns(const Problem& problem);
inline std::size_t score_column(const Problem& problem) { return goal_columns(problem).front(); }

/// A column over the episodes of a scope.
struct Measure {
  std::size_t column = 0;
  Scope scope = {};

  friend bool operator==(const Measure&, const Measure&) = default;
  friend bool operator<(const Measure& a, const Measure& b) {
    return std::tie(a.column, a.scope) < std::tie(b.column, b.scope);
  }
};

inline Measure measure_of(const Constraint& constraint) {
  return {constraint.metric, constraint.scope};
}

/// A constraint's metric as a result shows it: over the whole, unless the constraint is itemised.
inline Measure shown_measure(const Constraint& constraint) {
  return constraint.is_itemised() ? measure_of(constraint) : Measure{constraint.metric};
}

/// What stands for the goal in a result, each once: its objectives, and then the shown measure of
/// each constraint.
std::vector<Measure> goal_measures(const Problem& problem);

inline Measure score_measure(const Problem& problem) { return goal_measures(problem).front(); }

/// Those, and then any varied metric that is not among them.
std::vector<Measure> member_measures(const Problem& problem);

}  // namespace brood
