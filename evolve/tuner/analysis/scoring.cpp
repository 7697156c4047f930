#include "evolve/tuner/analysis/scoring.hpp"

#include <algorithm>
#include <stdexcept>

#include "evolve/tuner/analysis/gain.hpp"
#include "evolve/tuner/search/indices.hpp"

namespace brood {
namespace {

/// Personalities that are compared take turns of so many episodes. Only one turn of the baseline's
/// is kept in memory, and the user's game is started afresh only when the turn passes.
constexpr std::int64_t episodes_a_turn = 4096;

/// One personality of a comparison.
struct Side {
  Side(const Problem& problem, const Genome& own, const Scenarios& scenarios)
      : genome(shared(own)),
        tally(problem, scenarios.levels()),
        gain(problem, scenarios.levels()) {}

  /// The number of the scenario on which its fitness was the median.
  [[nodiscard]] std::int64_t typical() const {
    return fitnesses.empty() ? 0 : numbers[median_index(fitnesses)];
  }

  SharedGenome genome;
  Tally tally;
  PairedGain gain;
  std::vector<double> fitnesses;      // of its first episodes that did not fail
  std::vector<std::int64_t> numbers;  // of their scenarios
};

void expect_some_played(bool some) {
  if (!some) {
    throw std::runtime_error("every held-out episode failed");
  }
}

bool has_played(const Tally& tally) { return tally.column(0).values().count > 0; }

/// The baseline is the first of the `sides`.
void play_sides(const Goal& goal, Scheduler& scheduler, const Scenarios& scenarios,
                Holdout episodes, std::vector<Side>& sides) {
  for (std::int64_t first = 0; first < episodes.champion; first += episodes_a_turn) {
    std::vector<Assignment> turns;
    turns.reserve(sides.size());
    for (const Side& side : sides) {
      turns.push_back({side.genome, first,
                       std::min(first + episodes_a_turn,
                                turns.empty() ? episodes.baseline : episodes.champion)});
    }
    std::vector<std::vector<double>> baseline_metrics;
    play_assignments(scheduler, turns, scenarios,
                     [&](std::int64_t number, const EpisodeRecord& episode) {
                       Side& side = sides[episode.candidate];
                       const std::size_t stratum = scenarios.stratum_of(episode.scenario);
                       side.tally.add(episode.metrics, stratum, episode.further);
                       if (number < typical_among && !failed(episode.metrics)) {
                         side.fitnesses.push_back(goal.fitness(episode.metrics));
                         side.numbers.push_back(number);
                       }
                       if (episode.candidate == 0) {
                         baseline_metrics.push_back(episode.metrics);
                       } else if (number < episodes.baseline) {
                         side.gain.add(episode.metrics, baseline_metrics[number - first], stratum);
                       }
                     });
  }
}

}  // namespace

std::size_t median_index(std::span<const double> fitnesses) {
  Indices order = all_indices(fitnesses.size());
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return fitnesses[a] < fitnesses[b]; });
  return order.at(order.size() / 2);
}

void play_assignments(Scheduler& scheduler, std::span<const Assignment> assignments,
                      const Scenarios& scenarios,
                      const std::function<void(std::int64_t, const EpisodeRecord&)>& visit) {
  std::vector<Assignment> unasked(assignments.begin(), assignments.end());
  std::vector<Assignment> untold = unasked;
  std::int64_t index = 0;
  const auto ask = [&]() -> std::optional<EpisodeRequest> {
    for (; index < std::ssize(unasked); ++index) {
      if (Assignment& rest = unasked[index]; rest.from < rest.to) {
        return EpisodeRequest{rest.genome, scenarios.at(rest.from++), index};
      }
    }
    return std::nullopt;
  };
  scheduler.run(
      ask, [&](const EpisodeRecord& episode) { visit(untold[episode.candidate].from++, episode); });
}

Scorecard measure(const Problem& problem, Scheduler& scheduler, const Genome& genome,
                  const Scenarios& scenarios, std::int64_t episodes) {
  Tally tally(problem, scenarios.levels());
  const Assignment all{shared(genome), 0, episodes};
  play_assignments(
      scheduler, {&all, 1}, scenarios, [&](std::int64_t, const EpisodeRecord& episode) {
        tally.add(episode.metrics, scenarios.stratum_of(episode.scenario), episode.further);
      });
  expect_some_played(has_played(tally));
  return tally.scorecard(tally);
}

std::vector<Comparison> compare(const Problem& problem, Scheduler& scheduler,
                                const std::vector<Genome>& champions, const Scenarios& scenarios,
                                Holdout episodes) {
  // The baseline plays only once, even if it is among the champions.
  const Genome baseline = problem.genes.baseline();
  std::vector<Side> sides{{problem, baseline, scenarios}};
  for (const Genome& champion : champions) {
    if (champion == baseline) {
      episodes.baseline = episodes.champion;
    } else {
      sides.emplace_back(problem, champion, scenarios);
    }
  }
  play_sides(problem.goal, scheduler, scenarios, episodes, sides);
  expect_some_played(std::any_of(sides.begin(), sides.end(),
                                 [](const Side& side) { return has_played(side.tally); }));

  std::vector<Comparison> comparisons;
  const Tally& baseline_tally = sides[0].tally;
  auto side = sides.begin();
  for (const Genome& champion : champions) {
    if (champion == baseline) {
      comparisons.push_back(
          with_itself(baseline_tally.scorecard(baseline_tally), scenarios.at(sides[0].typical())));
    } else {
      ++side;
      comparisons.push_back(side->gain.comparison(side->tally, baseline_tally));
      comparisons.back().typical = scenarios.at(side->typical());
    }
  }
  return comparisons;
}

Comparison with_itself(const Scorecard& baseline, const Scenario& typical) {
  return {baseline, baseline, {.episodes = baseline.episodes - baseline.failed}, typical};
}

}  // namespace brood
