// Measuring personalities on trials that no search has seen.
#pragma once

#include <cstdint>
#include <vector>

#include "evolve/evaluator/evaluator.hpp"
#include "evolve/search/search.hpp"
#include "evolve/statistics/statistics.hpp"

namespace brood {

/// Its columns are each metric, and then the value of each objective.
using Scores = std::vector<Estimate>;

/// An episode's metrics, followed by the values of the objectives.
void fill_columns(const Goal& goal, std::span<const double> metrics, std::vector<double>& columns);
/// The columns that the goal is about: its objectives, and then the metric of each aim, once.
std::vector<std::size_t> goal_columns(const Problem& problem);
/// Those, and then any varied metric that is not among them.
std::vector<std::size_t> member_columns(const Problem& problem);
inline std::size_t score_column(const Problem& problem) { return goal_columns(problem).front(); }

/// Which of one or more episodes is the typical one. Equal merits keep their order.
std::size_t median_place(std::span<const double> merits);

struct LevelScores {
  Scores champion;
  Scores baseline;
};

/// Two personalities on the same trials.
struct Comparison {
  Scores champion;
  Scores baseline;
  /// From the difference on each trial: in the first objective's merit, or with none, in nearness
  /// to the first aim.
  Estimate gain;
  Trial typical;                           // the one on which the champion's merit was the median
  std::vector<LevelScores> by_level = {};  // none unless each level had two episodes

  [[nodiscard]] Estimate champion_at(const Aim& aim) const {
    return (aim.level ? by_level.at(*aim.level).champion : champion).at(aim.metric);
  }
  [[nodiscard]] Estimate baseline_at(const Aim& aim) const {
    return (aim.level ? by_level.at(*aim.level).baseline : baseline).at(aim.metric);
  }
};

/// Null if the champion meets every aim.
const Aim* first_missed(const Goal& goal, const Comparison& comparison);
inline bool meets_aims(const Goal& goal, const Comparison& comparison) {
  return first_missed(goal, comparison) == nullptr;
}

/// Calls `visit(first, results)` for each batch of the first `episodes` trials.
template <class Visit>
void each_batch(Evaluator& evaluator, const std::vector<Genome>& genomes, const Trials& trials,
                std::int64_t episodes, const Visit& visit) {
  const std::int64_t most = std::max<std::int64_t>(largest_batch / std::ssize(genomes), 1);
  for (std::int64_t first = 0; first < episodes; first += most) {
    visit(first, evaluator.play(genomes, trials.slice(first, std::min(most, episodes - first))));
  }
}

/// From the first `episodes` trials, of which there must be two or more.
Scores measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
               const Trials& trials, std::int64_t episodes);

/// Each champion with the baseline, which plays once for all of them.
std::vector<Comparison> compare(const Problem& problem, Evaluator& evaluator,
                                std::vector<Genome> champions, const Trials& trials,
                                std::int64_t episodes);

}  // namespace brood
