#pragma once

#include <vector>

#include "evolve/run/evolution.hpp"
#include "sim/arena/arena.hpp"

namespace brood {

/// A config with everything looked up, read in and checked.
struct Job {
  Plan plan;
  const Arena* arena = nullptr;
  const PlayerModel* player = nullptr;
  std::vector<Level> levels;  // those of the search, then those held out
  Names notes;                // what Brood changed to fit the config, for the user to read

  [[nodiscard]] const GeneSet& genes() const { return plan.problem.genes; }
  [[nodiscard]] const Metric& goal_metric() const {
    return arena->metrics[plan.problem.goal.metric];
  }
};

}  // namespace brood
