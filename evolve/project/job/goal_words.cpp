#include "evolve/project/job/goal_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

std::string band_text(const Job& job, const Constraint& constraint) {
  std::string name = job.metric_names()[constraint.metric];
  if (std::isinf(constraint.low) && std::isinf(constraint.high)) {
    return name;
  }
  if (constraint.low == constraint.high) {
    return fmt::format("{} of {}", name, constraint.low);
  }
  if (std::isfinite(constraint.low) && std::isfinite(constraint.high)) {
    return fmt::format("{} from {} to {}", name, constraint.low, constraint.high);
  }
  return std::isfinite(constraint.low) ? fmt::format("{} of at least {}", name, constraint.low)
                                       : fmt::format("{} of at most {}", name, constraint.high);
}

/// Constraints that one key has made have the same summary.
std::string summary_of(const Job& job, const Goal& goal, const Constraint& constraint) {
  constexpr std::ptrdiff_t most_spelt_out = 3;
  const std::string& name = job.metric_names()[constraint.metric];
  if (constraint.source == Constraint::Source::fair) {
    return "even " + name +
           (constraint.scope.sides.size() == 2 ? " in each pair"
                                               : " for each side against the field");
  }
  if (constraint.source == Constraint::Source::each_level) {
    return constraint.is_target() ? "a curve of " + name + " over the levels"
                                  : band_text(job, constraint) + " on each level";
  }
  const auto alike =
      std::count_if(goal.constraints.begin(), goal.constraints.end(), [&](const Constraint& other) {
        return other.source == Constraint::Source::when &&
               other.is_target() == constraint.is_target();
      });
  return constraint.source == Constraint::Source::when && alike > most_spelt_out
             ? fmt::format("{} {} for some levels, players or sides", alike,
                           constraint.is_target() ? "targets" : "limits")
             : constraint_text(job, constraint);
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

std::string scope_text(const Job& job, const Scope& scope) {
  const auto names_among = [](const Names& known, const std::vector<std::int32_t>& indices) {
    Names names;
    for (const std::int32_t index : indices) {
      names.push_back(known.at(index));
    }
    return names;
  };
  std::string text;
  if (const Names sides = names_among(job.backend->sides, scope.sides); !sides.empty()) {
    text += " for " + sides[0] + " against " + (sides.size() > 1 ? sides[1] : "the field");
  }
  if (const Names levels = job.level_names(); !levels.empty() && !scope.levels.empty()) {
    text += " on " + joined_by_and(names_among(levels, scope.levels));
  }
  return text + (scope.players.empty()
                     ? ""
                     : " with " + joined_by_and(names_among(job.players(), scope.players)));
}

std::string constraint_text(const Job& job, const Constraint& constraint) {
  return band_text(job, constraint) + scope_text(job, constraint.scope);
}

std::string goal_text(const Job& job, const Goal& goal) {
  Names wanted;
  for (const Objective& objective : goal.objectives) {
    wanted.push_back((objective.minimize ? "less " : "more ") + objective_name(job, objective));
  }
  const bool leads = !wanted.empty() || goal.has_targets();
  Names limits;
  for (const Constraint& constraint : goal.constraints) {
    Names& list = constraint.is_target() || !leads ? wanted : limits;
    if (const std::string text = summary_of(job, goal, constraint);
        std::count(list.begin(), list.end(), text) == 0) {
      list.push_back(text);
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

std::string measure_name(const Job& job, const Goal& goal, const Measure& measure) {
  return column_name(job, goal, measure.column) + scope_text(job, measure.scope);
}

}  // namespace brood
