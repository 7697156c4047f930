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

}  // namespace brood
