#include "evolve/run/scoring.hpp"

#include <algorithm>
#include <numeric>

namespace brood {
namespace {

template <class Visit>
void each_batch(Evaluator& evaluator, const std::vector<Genome>& genomes, const Trials& trials,
                std::int64_t episodes, const Visit& visit) {
  const std::int64_t most = largest_batch / std::ssize(genomes);
  for (std::int64_t first = 0; first < episodes; first += most) {
    visit(first, evaluator.play(genomes, trials.slice(first, std::min(most, episodes - first))));
  }
}

std::int64_t median_episode(const Goal& goal, const Results& results) {
  std::vector<std::int64_t> order(results.episodes());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::int64_t a, std::int64_t b) {
    return goal.merit(results.at(0, a)) < goal.merit(results.at(0, b));
  });
  return order[order.size() / 2];
}

}  // namespace

std::vector<Estimate> measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
                              const Trials& trials, std::int64_t episodes) {
  Sample sample(problem.metrics);
  each_batch(evaluator, {genome}, trials, episodes, [&](std::int64_t, const Results& results) {
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      sample.add(results.at(0, episode));
    }
  });
  return sample.estimates();
}

Comparison compare(const Problem& problem, Evaluator& evaluator, const Genome& champion,
                   const Trials& trials, std::int64_t episodes) {
  Sample champions(problem.metrics);
  Sample baselines(problem.metrics);
  Sample gains(1);
  Trial typical;
  const auto add = [&](std::int64_t first, const Results& results) {
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      champions.add(results.at(0, episode));
      baselines.add(results.at(1, episode));
      const double gain =
          problem.goal.merit(results.at(0, episode)) - problem.goal.merit(results.at(1, episode));
      gains.add({&gain, 1});
    }
    if (first == 0) {
      typical = trials.at(median_episode(problem.goal, results));
    }
  };
  each_batch(evaluator, {champion, problem.genes.baseline()}, trials, episodes, add);
  return {champions.estimates(), baselines.estimates(), gains.estimates()[0], typical};
}

}  // namespace brood
