// Adding up one personality's episodes as they are played: over the whole, each level, each of the
// goal's scopes and each pair of sides.
#pragma once

#include <map>

#include "evolve/tuner/analysis/column_tally.hpp"
#include "evolve/tuner/analysis/scorecard.hpp"
#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {

class Tally {
 public:
  /// `problem` must outlive it.
  Tally(const Problem& problem, const Scenarios& scenarios);

  void add(std::span<const double> metrics, const Scenario& scenario,
           std::span<const Reading> further = {});

  /// From now on only some of the setups are played, all equally often. A part that takes in any
  /// other would be lopsided, so it is closed. Its intervals then keep this `tail`.
  void narrow_to(const std::vector<bool>& in_play, double tail);

  /// Whether any episode has not failed.
  [[nodiscard]] bool has_played() const { return played_; }

  /// `rival` has played the same scenarios, or is this one itself. In an objective's mean, a failed
  /// episode counts as the worst that either has played; other means leave it out.
  ///
  /// Each interval leaves `tail` on each side. A goal is missed if any aim is, so the aims share
  /// that chance of a false miss: one that would be missed gets Bonferroni's wider interval.
  [[nodiscard]] Scorecard scorecard(const Tally& rival, double tail = one_tail) const;

  /// What its episodes and the rival's show of each column.
  [[nodiscard]] std::vector<Spread> spreads(const Tally& rival) const;
  /// Of a measure whose scope is the goal's, with an interval that leaves `tail` on each side.
  [[nodiscard]] Estimate estimate(const Measure& measure, std::span<const Spread> spreads,
                                  double tail = one_tail) const;

  /// The worst value of an objective that either has played.
  [[nodiscard]] double worst_of(std::size_t objective, const Tally& rival) const;

 private:
  struct Part {
    std::vector<ColumnTally> columns;
    std::int64_t episodes = 0;
    std::int64_t failed = 0;
    std::optional<double> closing_tail = {};
  };

  [[nodiscard]] const Sample& whole(std::size_t column) const {
    return parts_[0].columns[column].sample();
  }
  [[nodiscard]] Estimate estimate_of(std::size_t part, std::size_t column,
                                     std::span<const Spread> spreads, double tail) const;
  [[nodiscard]] Scorecard scores_of(std::size_t part, std::span<const Spread> spreads,
                                    const Tally& rival, double tail) const;

  const Problem* problem_;
  Scenarios scenarios_;
  std::vector<Scope> scopes_;  // the whole, each level, and then the rest in order
  ScopeIndex index_;
  std::vector<Part> parts_;
  std::map<std::string, Sample> further_;
  bool played_ = false;
  std::vector<double> row_;
};

}  // namespace brood
