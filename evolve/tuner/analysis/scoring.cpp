#include "evolve/tuner/analysis/scoring.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "evolve/tuner/analysis/gain.hpp"

namespace brood {
namespace {

std::int64_t median_episode(const Goal& goal, const Results& results, std::size_t who) {
  std::vector<std::int64_t> played;
  std::vector<double> fitnesses;
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    if (!failed(results.at(who, episode))) {
      played.push_back(static_cast<std::int64_t>(episode));
      fitnesses.push_back(goal.fitness(results.at(who, episode)));
    }
  }
  return played.empty() ? 0 : played[median_index(fitnesses)];
}

/// Adds each candidate's episodes of a batch to its own tally.
void add_batch(std::span<Tally> tallies, const Scenarios& scenarios, std::int64_t first,
               const Results& results) {
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    const std::size_t level = scenarios.turn_of(first + episode);
    for (std::size_t who = 0; who < results.candidates(); ++who) {
      tallies[who].add(results.at(who, episode), level, results.further(who, episode));
    }
  }
}

void expect_some_played(std::span<const Tally> tallies) {
  if (std::all_of(tallies.begin(), tallies.end(),
                  [](const Tally& tally) { return tally.column(0).values().count == 0; })) {
    throw std::runtime_error("every held-out episode failed");
  }
}

}  // namespace

std::size_t median_index(std::span<const double> fitnesses) {
  std::vector<std::size_t> order(fitnesses.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return fitnesses[a] < fitnesses[b]; });
  return order.at(order.size() / 2);
}

Scorecard measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
                  const Scenarios& scenarios, std::int64_t episodes) {
  Tally tally(problem, scenarios.levels());
  each_batch(evaluator, {genome}, scenarios, 0, episodes,
             [&](std::int64_t first, const Results& results) {
               add_batch({&tally, 1}, scenarios, first, results);
             });
  expect_some_played({&tally, 1});
  return tally.scorecard(tally);
}

std::vector<Comparison> compare(const Problem& problem, Evaluator& evaluator,
                                const std::vector<Genome>& champions, const Scenarios& scenarios,
                                Holdout episodes) {
  // The baseline comes last, and plays only once even if it is among the champions.
  const Genome baseline = problem.genes.baseline();
  std::vector<Genome> playing = champions;
  const bool baseline_is_champion = std::erase(playing, baseline) > 0;
  const std::size_t last = playing.size();
  playing.push_back(baseline);

  std::vector<Tally> tallies(playing.size(), Tally(problem, scenarios.levels()));
  std::vector<PairedGain> duels(last, PairedGain(problem, scenarios.levels()));
  std::vector<Scenario> typical;
  const auto add = [&](std::int64_t first, const Results& results) {
    add_batch(tallies, scenarios, first, results);
    for (std::size_t who = 0; who < results.candidates() && first == 0; ++who) {
      typical.push_back(scenarios.at(median_episode(problem.goal, results, who)));
    }
    for (std::size_t who = 0; who < last && results.candidates() > last; ++who) {
      for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
        duels[who].add(results.at(who, episode), results.at(last, episode),
                       scenarios.turn_of(first + episode));
      }
    }
  };
  const std::int64_t shared = baseline_is_champion ? episodes.champion : episodes.baseline;
  each_batch(evaluator, playing, scenarios, 0, shared, add);
  playing.pop_back();
  each_batch(evaluator, playing, scenarios, shared, episodes.champion, add);
  expect_some_played(tallies);

  std::vector<Comparison> comparisons;
  std::size_t who = 0;
  for (const Genome& champion : champions) {
    if (champion == baseline) {
      comparisons.push_back(with_itself(tallies[last].scorecard(tallies[last]), typical[last]));
    } else {
      comparisons.push_back(duels[who].comparison(tallies[who], tallies[last]));
      comparisons.back().typical = typical[who++];
    }
  }
  return comparisons;
}

Comparison with_itself(const Scorecard& baseline, Scenario typical) {
  return {baseline, baseline, {.episodes = baseline.episodes - baseline.failed}, typical};
}

}  // namespace brood
