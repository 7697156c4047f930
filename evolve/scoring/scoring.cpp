#include "evolve/scoring/scoring.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "evolve/scoring/duel.hpp"

namespace brood {
namespace {

std::int64_t median_episode(const Goal& goal, const Results& results, std::size_t who) {
  std::vector<std::int64_t> played;
  std::vector<double> merits;
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    if (!failed(results.at(who, episode))) {
      played.push_back(static_cast<std::int64_t>(episode));
      merits.push_back(goal.merit(results.at(who, episode)));
    }
  }
  return played.empty() ? 0 : played[median_place(merits)];
}

/// Adds each candidate's episodes of a batch to its own tally.
void add_batch(std::span<Tally> tallies, const Trials& trials, std::int64_t first,
               const Results& results) {
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    const std::size_t level = trials.turn_of(first + episode);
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

std::size_t median_place(std::span<const double> merits) {
  std::vector<std::size_t> order(merits.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return merits[a] < merits[b]; });
  return order.at(order.size() / 2);
}

Scorecard measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
                  const Trials& trials, std::int64_t episodes) {
  Tally tally(problem, trials.levels());
  each_batch(evaluator, {genome}, trials, 0, episodes,
             [&](std::int64_t first, const Results& results) {
               add_batch({&tally, 1}, trials, first, results);
             });
  expect_some_played({&tally, 1});
  return tally.scorecard(tally);
}

std::vector<Comparison> compare(const Problem& problem, Evaluator& evaluator,
                                const std::vector<Genome>& champions, const Trials& trials,
                                Holdout episodes) {
  // The baseline comes last, and plays only once even if it is among the champions.
  const Genome baseline = problem.genes.baseline();
  std::vector<Genome> playing = champions;
  const bool baseline_is_champion = std::erase(playing, baseline) > 0;
  const std::size_t last = playing.size();
  playing.push_back(baseline);

  std::vector<Tally> tallies(playing.size(), Tally(problem, trials.levels()));
  std::vector<Duel> duels(last, Duel(problem, trials.levels()));
  std::vector<Trial> typical;
  const auto add = [&](std::int64_t first, const Results& results) {
    add_batch(tallies, trials, first, results);
    for (std::size_t who = 0; who < results.candidates() && first == 0; ++who) {
      typical.push_back(trials.at(median_episode(problem.goal, results, who)));
    }
    for (std::size_t who = 0; who < last && results.candidates() > last; ++who) {
      for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
        duels[who].add(results.at(who, episode), results.at(last, episode),
                       trials.turn_of(first + episode));
      }
    }
  };
  const std::int64_t shared = baseline_is_champion ? episodes.champion : episodes.baseline;
  each_batch(evaluator, playing, trials, 0, shared, add);
  playing.pop_back();
  each_batch(evaluator, playing, trials, shared, episodes.champion, add);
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

Comparison with_itself(const Scorecard& baseline, Trial typical) {
  return {baseline, baseline, {.episodes = baseline.episodes - baseline.failed}, typical};
}

}  // namespace brood
