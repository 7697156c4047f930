#include "viewer/playback/assessment.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/analysis/changes.hpp"
#include "evolve/tuner/analysis/tally.hpp"
#include "evolve/tuner/search/indices.hpp"

namespace brood::viewer {
namespace {

constexpr std::int64_t most_assessed = 4000;
constexpr std::int64_t episodes_an_update = 100;

// The typical one is the median.
std::array<Scenario, 3> picks_of(const std::vector<double>& fitnesses, const Scenarios& scenarios) {
  const std::size_t typical = highest_first(fitnesses).at((fitnesses.size() - 1) / 2);
  return {scenarios.at(std::min_element(fitnesses.begin(), fitnesses.end()) - fitnesses.begin()),
          scenarios.at(static_cast<std::int64_t>(typical)),
          scenarios.at(std::max_element(fitnesses.begin(), fitnesses.end()) - fitnesses.begin())};
}

}  // namespace

std::int64_t assessed_episodes(const Simulation& simulation) {
  return std::min(
      simulation.job().plan.allotment(simulation.job().plan.rungs()[0]).holdout.champion,
      most_assessed);
}

void assess(const Simulation& simulation, const Genome& genome, const Genome& original,
            const Setting& setting, const BackgroundTask<Assessment>::Publish& publish) {
  Problem problem = simulation.job().plan.problem;
  problem.goal = simulation.goal(setting.rung);
  const Scenarios scenarios = simulation.scenarios(setting.rung);
  const std::int64_t episodes = assessed_episodes(simulation);
  Tally tally(problem, scenarios);
  Changes changes(problem, scenarios);
  std::vector<double> fitnesses;
  for (std::int64_t played = 1; played <= episodes; ++played) {
    const Scenario scenario = scenarios.at(played - 1);
    const std::vector<double> metrics = simulation.levels().measure(genome, setting.in(scenario));
    tally.add(metrics, scenario);
    const double fitness = problem.goal.fitness(metrics);
    fitnesses.push_back(std::isnan(fitness) ? -unbounded : fitness);
    if (!original.empty()) {
      changes.add(metrics, simulation.levels().measure(original, setting.in(scenario)), scenario);
    }
    std::optional<Assessment> news;
    if (played % episodes_an_update == 0 || played == episodes) {
      const Scorecard card = tally.scorecard(tally);

      news = {played, card.scores,
              original.empty() ? std::nullopt
                               : std::optional(changes.in(score_measure(problem), card.spreads)),
              played == episodes ? std::optional(picks_of(fitnesses, scenarios)) : std::nullopt};
    }
    if (!publish(std::move(news))) {
      return;
    }
  }
}

}  // namespace brood::viewer
