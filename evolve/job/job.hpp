#pragma once

#include <vector>

#include "evolve/game/game.hpp"
#include "evolve/run/evolution.hpp"
#include "sim/arena/arena.hpp"

namespace brood {

/// A config with everything looked up, read in and checked.
struct Job {
  Plan plan;
  std::optional<Game> game;  // in place of the next three
  const Arena* arena = nullptr;
  const PlayerModel* player = nullptr;
  std::vector<Level> levels;  // those of the search, then those held out
  Names notes;                // what Brood changed to fit the config, for the user to read

  [[nodiscard]] const GeneSet& genes() const { return plan.problem.genes; }
  /// The arena's name, or "game".
  [[nodiscard]] std::string subject() const { return std::string(game ? "game" : arena->name); }
  [[nodiscard]] Names metric_names() const {
    return game ? game->metrics : names_of(arena->metrics);
  }
  /// Empty if it is not known.
  [[nodiscard]] std::string unit_of(std::size_t metric) const {
    return std::string(game ? "" : arena->metrics[metric].unit);
  }
  [[nodiscard]] std::string goal_name() const { return metric_names()[plan.problem.goal.metric]; }
};

}  // namespace brood
