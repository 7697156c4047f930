#include "evolve/run/scoring.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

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
  std::erase_if(order, [&](std::int64_t episode) { return failed(results.at(0, episode)); });
  std::stable_sort(order.begin(), order.end(), [&](std::int64_t a, std::int64_t b) {
    return goal.merit(results.at(0, a)) < goal.merit(results.at(0, b));
  });
  return order.empty() ? 0 : order[order.size() / 2];
}

/// The episodes of one or more personalities. A failed one counts as the worst that any has played.
class Tallies {
 public:
  Tallies(const Problem& problem, std::size_t count)
      : goal_(problem.goal), samples_(count, Sample(problem.metrics)), failures_(count) {}

  void add(std::size_t who, std::span<const double> metrics) {
    if (failed(metrics)) {
      ++failures_[who];
      return;
    }
    samples_[who].add(metrics);
    if (worst_.empty() || goal_.merit(metrics) < goal_.merit(worst_)) {
      worst_.assign(metrics.begin(), metrics.end());
    }
  }

  [[nodiscard]] std::span<const double> worst() const {
    return worst_.empty() ? throw std::runtime_error("every held-out episode failed")
                          : std::span(worst_);
  }

  [[nodiscard]] std::vector<Estimate> estimates(std::size_t who) const {
    Sample sample = samples_[who];
    for (std::int64_t i = 0; i < failures_[who]; ++i) {
      sample.add(worst());
    }
    return sample.estimates();
  }

 private:
  Goal goal_;
  std::vector<Sample> samples_;
  std::vector<std::int64_t> failures_;
  std::vector<double> worst_;
};

}  // namespace

std::vector<Estimate> measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
                              const Trials& trials, std::int64_t episodes) {
  Tallies tallies(problem, 1);
  each_batch(evaluator, {genome}, trials, episodes, [&](std::int64_t, const Results& results) {
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      tallies.add(0, results.at(0, episode));
    }
  });
  return tallies.estimates(0);
}

// No failure adds to the gain: where the baseline has failed, the gain is nothing.
Comparison compare(const Problem& problem, Evaluator& evaluator, const Genome& champion,
                   const Trials& trials, std::int64_t episodes) {
  const Goal& goal = problem.goal;
  Tallies tallies(problem, 2);
  Sample gains(1);
  const auto add_gain = [&](double gain) { gains.add({&gain, 1}); };
  std::vector<double> unanswered;  // the baseline's merit where only the champion failed
  Trial typical;
  const auto add = [&](std::int64_t first, const Results& results) {
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      const std::span<const double> own = results.at(0, episode);
      const std::span<const double> rival = results.at(1, episode);
      tallies.add(0, own);
      tallies.add(1, rival);
      if (failed(own) && !failed(rival)) {
        unanswered.push_back(goal.merit(rival));
      } else {
        add_gain(failed(rival) ? 0 : goal.merit(own) - goal.merit(rival));
      }
    }
    if (first == 0) {
      typical = trials.at(median_episode(goal, results));
    }
  };
  each_batch(evaluator, {champion, problem.genes.baseline()}, trials, episodes, add);
  for (const double merit : unanswered) {
    add_gain(goal.merit(tallies.worst()) - merit);
  }
  return {tallies.estimates(0), tallies.estimates(1), gains.estimates()[0], typical};
}

}  // namespace brood
