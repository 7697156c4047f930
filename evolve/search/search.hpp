// The seam between a way of searching and the rest of Brood. A search knows genes, a goal and
// numbered trials; nothing of arenas, threads or files.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "evolve/evaluator/results.hpp"
#include "evolve/genes/gene_set.hpp"
#include "evolve/goal/goal.hpp"

namespace brood {

struct Problem {
  GeneSet genes;
  Goal goal;
  std::size_t metrics = 0;  // how many an episode reports
  Seed seed = 0;
  std::vector<Genome> starts = {};  // to begin from in place of the baseline; valid for `genes`
};

inline constexpr std::size_t most_starts = 4;

/// Every candidate is to play the trials numbered from `first_trial`.
struct Batch {
  std::vector<Genome> candidates;
  std::int64_t first_trial = 0;
  std::int64_t episodes = 0;  // for each candidate
};

/// What is known of a candidate.
struct Standing {
  Genome genome;
  std::int64_t episodes = 0;
  std::vector<double> means;  // of each metric, over the episodes that did not fail
};

/// How far a search has come. With its own state, it is all that is needed to go on.
struct Position {
  std::int64_t generations = 0;
  std::int64_t episodes = 0;
  std::int64_t trials = 0;
  std::int64_t failures = 0;
};

using SearchState = std::vector<double>;

/// A generation is `begin`, then `ask` and `tell` in turn until it is `done`, then `finish`.
class Search {
 public:
  virtual ~Search() = default;

  /// The most episodes that a generation begun at `position` would play.
  [[nodiscard]] virtual std::int64_t cost(const Position& position) const = 0;

  virtual void begin(const Position& position) = 0;
  [[nodiscard]] virtual bool done() const = 0;
  [[nodiscard]] virtual Batch ask() const = 0;
  virtual void tell(const Results& results) = 0;
  /// The generation's candidates, the best first.
  virtual std::vector<Standing> finish() = 0;

  /// Those who would enter a playoff now, between generations.
  [[nodiscard]] virtual std::vector<Genome> finalists() const = 0;

  /// Both are for use between generations. `restore` throws if the state is not one of its own.
  [[nodiscard]] virtual SearchState save() const = 0;
  virtual void restore(const SearchState& state) = 0;
};

}  // namespace brood
