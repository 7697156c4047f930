// A search for targets and limits by a surrogate model, in the manner of response surface methods.
// Each generation:
//
//   1. fits the model to all that has been played (model/surrogate.hpp);
//   2. solves it for the fewest changes that meet every rung's aims (model/solver.hpp);
//   3. plays round that solution (model/course.hpp). While it is not expected to meet its aims, or
//      rests on a doubtful gene, that is a screen of mirrored samples, which shows the slopes.
//      After that the solution itself plays, which shows where on them the aim lies.
//
// If it gets stuck, it surveys the ranges and restarts (model/restarts.hpp), or breeds for a spell
// (model/breeding.hpp).
//
// The champion is the model's last solution, so there is no playoff. No share of the budget is set
// aside for any step, and a run that is extended equals one that was long from the start.
#pragma once

#include <memory>

#include "evolve/tuner/search/search.hpp"

namespace brood {

std::unique_ptr<Search> model_search(const Problem& problem, const Scenarios& scenarios);

/// Whether a generation's progress is the largest miss that the model expects, in tolerances. No
/// mean over all episodes would tell of such a goal.
inline bool plots_miss(const Problem& problem, const Goal& goal) {
  return goal.objectives.empty() && (goal.is_itemised() || problem.has_nonlinear(goal.metrics()));
}

}  // namespace brood
