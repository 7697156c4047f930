#pragma once

#include <memory>

#include "evolve/backends/common/backend.hpp"
#include "evolve/tuner/loop/run_result.hpp"

namespace brood {

/// A config with everything looked up, read in and checked.
struct Job {
  Plan plan;
  std::shared_ptr<Backend> backend;  // copies of a job share it
  Names notes;                       // what Brood changed to fit the config, for the user to read

  [[nodiscard]] const GeneSet& genes() const { return plan.problem.genes; }
  /// The arena's name, or "game".
  [[nodiscard]] const std::string& subject() const { return backend->name; }
  [[nodiscard]] const Names& metric_names() const { return backend->metrics; }
  /// Empty if it is not known.
  [[nodiscard]] std::string unit_of(std::size_t metric) const {
    for (const Derived& derived : backend->derived) {
      if (derived.metric == metric) {
        return derived.range ? "share" : (derived.per ? "" : unit_of(derived.of));
      }
    }
    return backend->words_for(metric).unit;
  }
  /// Without folders. A game may have none.
  [[nodiscard]] Names level_names() const { return backend->level_names(); }
  [[nodiscard]] const Names& players() const { return backend->players; }
  /// The player model that was met. Empty if it has no name.
  [[nodiscard]] const std::string& player_in(const Comparison& comparison) const {
    return players().at(comparison.typical.player);
  }
  [[nodiscard]] const Goal& goal_of(const Member& member) const {
    return plan.problem.ladder.empty() ? plan.problem.goal
                                       : plan.problem.ladder.at(member.rung).goal;
  }
  [[nodiscard]] Problem problem_of(const Member& member) const {
    return plan.problem_of(plan.rungs().at(member.rung));
  }

  /// Whether a stored episode fits it, as one in a damaged run may not.
  [[nodiscard]] bool can_play(const EpisodeRequest& episode) const {
    const auto& [level, seed, player, player_traits, sides] = episode.scenario;
    return std::min(sides[0], sides[1]) >= 0 &&
           std::max(sides[0], sides[1]) < std::max(plan.problem.sides, 1) && level >= 0 &&
           level < plan.problem.levels + plan.holdout_levels && player >= 0 &&
           player < plan.players && genes().holds(*episode.genome) &&
           (player_traits.empty() || (plan.rivalry && plan.rivalry->genes.holds(player_traits)));
  }

  /// Each metric's name with its estimate: the job's, and then any further ones.
  [[nodiscard]] std::vector<std::pair<std::string, Estimate>> metrics_in(
      const Scorecard& card) const {
    std::vector<std::pair<std::string, Estimate>> metrics;
    for (const std::string& name : metric_names()) {
      metrics.emplace_back(name, card[metrics.size()]);
    }
    metrics.insert(metrics.end(), card.further.begin(), card.further.end());
    return metrics;
  }

  /// Tries the backend before anything is written, and takes on the metrics that it reports.
  SmokeTest smoke_test() {
    SmokeTest test = backend->smoke_test(plan);
    plan.problem.metrics = backend->metrics.size();
    return test;
  }
};

}  // namespace brood
