#include "evolve/tuner/analysis/columns.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace brood {

void fill_columns(const Goal& goal, std::span<const double> metrics, std::vector<double>& columns) {
  columns.assign(metrics.begin(), metrics.end());
  for (const Objective& objective : goal.objectives) {
    columns.push_back(objective.value(metrics));
  }
}

std::vector<std::size_t> goal_columns(const Problem& problem) {
  std::vector<std::size_t> columns(problem.goal.objectives.size());
  std::iota(columns.begin(), columns.end(), problem.metrics);
  for (const Constraint& constraint : problem.goal.constraints) {
    if (std::find(columns.begin(), columns.end(), constraint.metric) == columns.end()) {
      columns.push_back(constraint.metric);
    }
  }
  return columns;
}

std::vector<std::size_t> member_columns(const Problem& problem) {
  std::vector<std::size_t> columns = goal_columns(problem);
  for (const std::size_t metric : problem.goal.varied) {
    const Objective& objective = problem.goal.objectives[0];
    if (std::count(columns.begin(), columns.end(), metric) == 0 &&
        !(objective.is_one_metric() && objective.terms[0].metric == metric)) {
      columns.push_back(metric);
    }
  }
  return columns;
}

std::vector<Measure> goal_measures(const Problem& problem) {
  std::vector<Measure> measures;
  while (measures.size() < problem.goal.objectives.size()) {
    measures.push_back({problem.metrics + measures.size()});
  }
  std::set<Measure> taken;
  for (const Constraint& constraint : problem.goal.constraints) {
    const Measure measure = shown_measure(constraint);
    if (taken.insert(measure).second) {
      measures.push_back(measure);
    }
  }
  return measures;
}

std::vector<Measure> member_measures(const Problem& problem) {
  std::vector<Measure> measures = goal_measures(problem);
  const std::vector<std::size_t> columns = member_columns(problem);
  for (const std::size_t column : std::span(columns).subspan(goal_columns(problem).size())) {
    measures.push_back({column});
  }
  return measures;
}

}  // namespace brood
