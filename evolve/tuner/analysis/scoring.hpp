// Measuring personalities on scenarios that no search has seen.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "evolve/tuner/analysis/columns.hpp"
#include "evolve/tuner/analysis/scorecard.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"
#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {

/// A genome, and the scenarios that it is to play: those numbered `from` up to `to`.
struct Assignment {
  SharedGenome genome;
  std::int64_t from = 0;
  std::int64_t to = 0;
};

/// Plays the assignments without a pause between them, and visits their episodes in order. An
/// episode's `candidate` is the index of its assignment.
void play_assignments(
    Scheduler& scheduler, std::span<const Assignment> assignments, const Scenarios& scenarios,
    const std::function<void(std::int64_t scenario_number, const EpisodeRecord&)>& visit);

/// Each plays the first `episodes` scenarios.
std::vector<Scorecard> measure_each(const Problem& problem, Scheduler& scheduler,
                                    std::span<const Genome> genomes, const Scenarios& scenarios,
                                    std::int64_t episodes);
/// Likewise for one, but it throws if every episode fails.
Scorecard measure(const Problem& problem, Scheduler& scheduler, const Genome& genome,
                  const Scenarios& scenarios, std::int64_t episodes);

/// How many scenarios each side plays.
struct Holdout {
  std::int64_t champion = 0;
  std::int64_t baseline = 0;  // no more than a champion
};

/// Each champion with the baseline, which plays once for all of them, on more and more scenarios.
class Comparer {
 public:
  /// `problem` must outlive it.
  Comparer(const Problem& problem, std::vector<Genome> champions, Scenarios scenarios);
  Comparer(const Comparer&) = delete;
  Comparer& operator=(const Comparer&) = delete;
  ~Comparer();

  /// Brings both sides up to so many episodes in all. The baseline can play on only while it has
  /// played as many as the champions. Throws if every episode has failed.
  void play(Scheduler& scheduler, Holdout episodes);
  /// From now on the champions play only these setups. See `Tally::narrow_to`.
  void narrow_to(const std::vector<bool>& in_play, double tail);
  /// How many episodes each champion has really played.
  [[nodiscard]] std::int64_t spent() const { return played_.champion - skipped_; }

  /// With intervals that leave `tail` on each side.
  [[nodiscard]] std::vector<Comparison> comparisons(double tail = one_tail) const;
  /// Of the last champion that is not the baseline, or else of the baseline.
  [[nodiscard]] Scorecard last_scorecard(double tail) const;

 private:
  struct Side;

  void play_narrowed(Scheduler& scheduler, std::int64_t episodes);

  std::vector<Genome> champions_;
  Scenarios scenarios_;
  std::vector<Side> sides_;  // the baseline, and each champion that is not the baseline
  Holdout played_;
  std::vector<Setup> in_play_;  // once it has been narrowed
  std::int64_t skipped_ = 0;    // scenarios of the other setups
};

/// The comparisons after one such play.
std::vector<Comparison> compare(const Problem& problem, Scheduler& scheduler,
                                const std::vector<Genome>& champions, const Scenarios& scenarios,
                                Holdout episodes);

/// The comparison of a champion that is the baseline itself, whose gain is exactly nothing.
Comparison with_itself(const Scorecard& baseline, const Scenario& typical);

}  // namespace brood
