#include "viewer/playback/assessment.hpp"

#include <algorithm>

#include "evolve/tuner/analysis/tally.hpp"

namespace brood::viewer {
namespace {

constexpr std::int64_t most_assessed = 4000;
constexpr std::int64_t episodes_an_update = 100;

std::vector<double> measured(const Simulation& simulation, const Genome& genome,
                             const Setting& setting, Scenario scenario) {
  std::vector<double> metrics(simulation.job().arena->metrics.size());
  simulation.stages().measure(pitted(genome, setting.player), scenario, metrics);
  return metrics;
}

// A run picks the typical one from its first batch, which it shares with the baseline.
std::array<Scenario, 3> picks_of(std::span<const double> fitnesses, const Scenarios& scenarios) {
  const std::size_t typical =
      median_index(fitnesses.first(std::min<std::size_t>(fitnesses.size(), largest_batch / 2)));
  return {scenarios.at(std::min_element(fitnesses.begin(), fitnesses.end()) - fitnesses.begin()),
          scenarios.at(static_cast<std::int64_t>(typical)),
          scenarios.at(std::max_element(fitnesses.begin(), fitnesses.end()) - fitnesses.begin())};
}

}  // namespace

std::int64_t assessed_episodes(const Simulation& simulation) {
  return std::min(simulation.job().plan.allotment(simulation.goal(0)).holdout.champion,
                  most_assessed);
}

void assess(const Simulation& simulation, const Genome& genome, const Genome& original,
            const Setting& setting, const BackgroundTask<Assessment>::Publish& publish) {
  Problem problem = simulation.job().plan.problem;
  problem.goal = simulation.goal(setting.rung);
  const Scenarios scenarios = simulation.scenarios(setting.rung);
  const std::int64_t episodes = assessed_episodes(simulation);
  Tally tally(problem, scenarios.levels());
  Changes changes(problem, scenarios.levels());
  std::vector<double> fitnesses;
  for (std::int64_t played = 1; played <= episodes; ++played) {
    const Scenario scenario = scenarios.at(played - 1);
    const std::vector<double> metrics = measured(simulation, genome, setting, scenario);
    tally.add(metrics, scenarios.turn_of(played - 1));
    fitnesses.push_back(problem.goal.fitness(metrics));
    if (!original.empty()) {
      changes.add(metrics, measured(simulation, original, setting, scenario),
                  scenarios.turn_of(played - 1));
    }
    std::optional<Assessment> news;
    if (played % episodes_an_update == 0 || played == episodes) {
      const Scorecard card = tally.scorecard(tally);
      const std::size_t column = score_column(problem);
      news = {played, card.scores,
              original.empty()
                  ? std::nullopt
                  : std::optional(changes.in(column, std::nullopt, card.spreads[column])),
              played == episodes ? std::optional(picks_of(fitnesses, scenarios)) : std::nullopt};
    }
    if (!publish(std::move(news))) {
      return;
    }
  }
}

}  // namespace brood::viewer
