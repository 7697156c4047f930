#include "evolve/project/job/goal_words.hpp"

#include <fmt/core.h>

#include <cmath>

namespace brood {
namespace {

std::string band_text(const Job& job, const Constraint& constraint) {
  const std::string name = job.metric_names()[constraint.metric];
  if (constraint.low == constraint.high) {
    return fmt::format("{} of {}", name, constraint.low);
  }
  if (std::isfinite(constraint.low) && std::isfinite(constraint.high)) {
    return fmt::format("{} from {} to {}", name, constraint.low, constraint.high);
  }
  return std::isfinite(constraint.low) ? fmt::format("{} of at least {}", name, constraint.low)
                                       : fmt::format("{} of at most {}", name, constraint.high);
}

}  // namespace

std::string objective_name(const Job& job, const Objective& objective) {
  std::string text;
  for (const auto& [metric, weight] : objective.terms) {
    text += text.empty() ? (weight < 0 ? "-" : "") : (weight < 0 ? " - " : " + ");
    text += std::abs(weight) == 1 ? "" : fmt::format("{} * ", std::abs(weight));
    text += job.metric_names()[metric];
  }
  return text;
}

std::string constraint_text(const Job& job, const Constraint& constraint) {
  const Names levels = job.level_names();
  return band_text(job, constraint) +
         (constraint.level && !levels.empty() ? " on " + levels[*constraint.level] : "");
}

std::string goal_text(const Job& job, const Goal& goal) {
  Names wanted;
  for (const Objective& objective : goal.objectives) {
    wanted.push_back((objective.minimize ? "less " : "more ") + objective_name(job, objective));
  }
  Names limits;
  for (const Constraint& constraint : goal.constraints) {
    if (constraint.level.value_or(0) == 0) {
      (constraint.is_target() || wanted.empty() ? wanted : limits)
          .push_back(band_text(job, constraint) + (constraint.level ? " on each level" : ""));
    }
  }
  Names varied;
  for (const std::size_t metric : goal.varied) {
    varied.push_back(job.metric_names()[metric]);
  }
  return joined_by_and(wanted) + (limits.empty() ? "" : ", with " + joined_by_and(limits)) +
         (varied.empty() ? "" : ", varied in " + joined_by_and(varied)) +
         (goal.max_changes ? fmt::format(", changing at most {} gene{}", *goal.max_changes,
                                         *goal.max_changes == 1 ? "" : "s")
                           : "");
}

std::string column_name(const Job& job, const Goal& goal, std::size_t column) {
  const Names& names = job.metric_names();
  return column < names.size() ? names[column]
                               : objective_name(job, goal.objectives.at(column - names.size()));
}

std::string column_unit(const Job& job, const Goal& goal, std::size_t column) {
  const std::size_t metrics = job.plan.problem.metrics;
  if (column < metrics) {
    return job.unit_of(column);
  }
  const Objective& objective = goal.objectives.at(column - metrics);
  return objective.is_one_metric() ? job.unit_of(objective.terms[0].metric) : "";
}

}  // namespace brood
