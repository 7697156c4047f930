// Measuring personalities on scenarios that no search has seen.
#pragma once

#include <cstdint>
#include <vector>

#include "evolve/tuner/analysis/columns.hpp"
#include "evolve/tuner/analysis/scorecard.hpp"
#include "evolve/tuner/episodes/evaluator.hpp"

namespace brood {

/// Which of one or more episodes is the typical one. Equal fitnesses keep their order.
std::size_t median_index(std::span<const double> fitnesses);

/// Calls `visit(first, results)` for each batch of the scenarios numbered `from` up to `to`.
template <class Visit>
void each_batch(Evaluator& evaluator, const std::vector<Genome>& genomes,
                const Scenarios& scenarios, std::int64_t from, std::int64_t to,
                const Visit& visit) {
  const std::int64_t most =
      std::max<std::int64_t>(largest_batch / std::max<std::int64_t>(std::ssize(genomes), 1), 1);
  for (std::int64_t first = from; first < to && !genomes.empty(); first += most) {
    visit(first, evaluator.play(genomes, scenarios.slice(first, std::min(most, to - first))));
  }
}

/// From the first `episodes` scenarios. Throws if every one fails.
Scorecard measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
                  const Scenarios& scenarios, std::int64_t episodes);

/// How many scenarios each side plays.
struct Holdout {
  std::int64_t champion = 0;
  std::int64_t baseline = 0;  // no more than a champion
};

/// Each champion with the baseline, which plays once for all of them. Throws if every episode
/// fails.
std::vector<Comparison> compare(const Problem& problem, Evaluator& evaluator,
                                const std::vector<Genome>& champions, const Scenarios& scenarios,
                                Holdout episodes);

/// The comparison of a champion that is the baseline itself, whose gain is exactly nothing.
Comparison with_itself(const Scorecard& baseline, Scenario typical);

}  // namespace brood
