#pragma once

#include <filesystem>
#include <vector>

#include "evolve/backends/game/game.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "sim/arena/arena.hpp"

namespace brood {

/// A config with everything looked up, read in and checked.
struct Job {
  Plan plan;
  std::optional<Game> game;  // in place of the next two
  const Arena* arena = nullptr;
  std::vector<Level> levels;  // those of the search, then those held out
  Names players;              // the player models; the job's own is first, and may have no name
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
  /// Without folders. A game may have none.
  [[nodiscard]] Names level_names() const {
    Names names = game ? game->levels : Names{};
    for (const Level& level : levels) {
      names.push_back(std::filesystem::path(level.name).filename().string());
    }
    return names;
  }
  /// For an arena.
  [[nodiscard]] const PlayerModel& model(std::size_t player = 0) const {
    const std::vector<PlayerModel>& models = arena->player_models;
    return models[index_of_name(names_of(models), players[player], "player model")];
  }
  /// The player model that was met. Empty if it has no name.
  [[nodiscard]] const std::string& player_in(const Comparison& comparison) const {
    return players.at(comparison.typical.player);
  }
  [[nodiscard]] Problem problem_of(const Member& member) const {
    return plan.problem_of(plan.rungs().at(member.rung));
  }
};

}  // namespace brood
