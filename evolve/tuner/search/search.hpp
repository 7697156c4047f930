// The seam between a way of searching and the rest of Brood. A search knows genes, a goal and
// numbered scenarios; nothing of arenas, threads or files.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "brood/random.hpp"
#include "evolve/tuner/episodes/results.hpp"
#include "evolve/tuner/goal/goal.hpp"
#include "evolve/tuner/space/gene_bounds.hpp"

namespace brood {

struct Problem {
  GeneSet genes;
  Goal goal;
  std::size_t metrics = 0;  // how many an episode reports
  Seed seed = 0;
  std::vector<Genome> starts = {};  // to begin from in place of the baseline; valid for `genes`
  std::int32_t levels = 1;          // which the scenarios take in turn
  std::size_t members = 8;          // the most champions of a roster or a front
  bool restarts = true;             // whether a search that has settled may begin elsewhere
};

inline constexpr std::size_t most_starts = 4;

/// Every candidate is to play the scenarios numbered from `first_scenario`.
struct Batch {
  std::vector<Genome> candidates;
  std::int64_t first_scenario = 0;
  std::int64_t episodes = 0;  // for each candidate
};

/// What is known of a candidate.
struct CandidateStats {
  Genome genome;
  std::int64_t episodes = 0;
  std::vector<double> means;  // of each metric, over the episodes that reported it; NaN if none did
  std::int64_t failures = 0;
  std::vector<Gauge> gauges = {};  // the goal's, unless that is plain
};

/// How far a search has come. With its own state, it is all that is needed to go on.
struct Counters {
  std::int64_t generations = 0;
  std::int64_t episodes = 0;
  std::int64_t scenarios = 0;
  std::int64_t failures = 0;
};

/// Both sides of a co-evolution, as they were after so many generations.
struct Era {
  std::int64_t generations = 0;
  Genome enemy;
  Genome player;
};

/// How a playoff has ended.
struct PlayoffResult {
  std::vector<CandidateStats> candidates;
  std::vector<std::size_t> champions{0};        // among those; the first leads
  std::vector<CandidateStats> population = {};  // a roster's cells, or a whole front
  std::vector<Era> hall = {};                   // the last holds the champion
};

using SearchState = std::vector<double>;

/// A generation is `begin`, then `ask` and `tell` in turn until it is `done`, then `finish`. The
/// playoff goes the same way, from `begin_playoff` to `finish_playoff`.
class Search {
 public:
  virtual ~Search() = default;

  /// The most episodes that a generation begun at `counters` would play.
  [[nodiscard]] virtual std::int64_t cost(const Counters& counters) const = 0;

  virtual void begin(const Counters& counters) = 0;
  [[nodiscard]] virtual bool done() const = 0;
  [[nodiscard]] virtual Batch ask() const = 0;
  virtual void tell(const Results& results) = 0;
  /// The generation's candidates, the best first.
  virtual std::vector<CandidateStats> finish() = 0;
  /// What shows how the search is going, from the `candidates` of the generation just finished.
  [[nodiscard]] virtual std::vector<double> progress(
      const std::vector<CandidateStats>& candidates) const = 0;

  /// Those who would enter a playoff now, between generations; the likeliest winner first.
  [[nodiscard]] virtual std::vector<Genome> finalists() const = 0;
  virtual void begin_playoff(std::vector<Genome> population, const Counters& counters,
                             std::int64_t budget) = 0;
  virtual PlayoffResult finish_playoff() = 0;

  /// On a ladder, this comes before each generation and before the finalists are asked for. A
  /// search that ignores it has its finalists moved within the bounds.
  virtual void keep_within(const GeneBounds& /*bounds*/) {}
  /// Whether the neighbouring rungs should make way for it.
  [[nodiscard]] virtual bool needs_room() const { return false; }

  /// Both are for use between generations. `restore` throws if the state is not one of its own.
  [[nodiscard]] virtual SearchState save() const = 0;
  virtual void restore(const SearchState& state) = 0;
};

}  // namespace brood
