// A champion beside the baseline: its gain, and whether it is the worse of the two.
#pragma once

#include <span>

#include "evolve/tuner/analysis/changes.hpp"
#include "evolve/tuner/analysis/tally.hpp"

namespace brood {

class PairedGain {
 public:
  /// `problem` must outlive it.
  PairedGain(const Problem& problem, const Scenarios& scenarios)
      : problem_(&problem), changes_(problem, scenarios) {}

  /// Adds a scenario that both have played, whose setup may be `aside`.
  void add(std::span<const double> champion, std::span<const double> baseline,
           const Scenario& scenario, bool aside);

  /// Each tally holds all that its side has played. Every interval leaves `tail` on each side.
  [[nodiscard]] Comparison comparison(const Tally& champion, const Tally& baseline,
                                      double tail) const;

 private:
  [[nodiscard]] Estimate gain_in_fitness(const Comparison& scores, double worst) const;
  /// With `paired`, these go by the scenarios that both have played, where that is of use.
  [[nodiscard]] Estimate gain_toward(const Constraint& constraint, const Comparison& scores,
                                     bool paired) const;
  [[nodiscard]] Estimate gain_in_nearness(const Comparison& scores, bool paired) const;
  [[nodiscard]] bool shown_worse(const Comparison& scores) const;

  const Problem* problem_;
  Changes changes_;
  double scenarios_ = 0;
  RunningStats unanswered_;  // the baseline's fitness, where only the champion failed
};

}  // namespace brood
