// An augmented Lagrangian, which values a generation so that its centre comes to meet a goal's
// targets and limits. For each of those, with e for a child's excess over it,
//
//     value = objective - Σ (λ e + ρ e² / 2)        λ ← λ + 0.15 ρ (the centre's excess)
//
// With no objective, that is the nearness to the baseline.
//
// It departs from the textbook because of noise. A child plays too few episodes to say whether it
// meets a constraint, and judging it by its own miss would favour steady results over the right
// mean. So the centre is measured apart, and a child's excess is the centre's plus how the child
// differs from its siblings. The penalty ρ is set anew in each generation from the children's
// spread, so that no metric's unit matters.
#pragma once

#include <cstddef>
#include <vector>

#include "evolve/tuner/search/search.hpp"

namespace brood {

class AugmentedLagrangian {
 public:
  /// `problem` must outlive it.
  explicit AugmentedLagrangian(const Problem& problem);

  /// Gives each child a value, of which more is better, and adjusts the multipliers. All of the
  /// children must have played the same scenarios.
  std::vector<double> values(const std::vector<CandidateStats>& children,
                             const CandidateStats& centre);

  /// Whether, in the last generation, a constraint was missed and no child showed a way to it.
  [[nodiscard]] bool on_plateau() const { return on_plateau_; }

  /// Whether the centre has lately kept well to one side of a constraint.
  [[nodiscard]] bool far() const;

  void serialize(Serializer& state);

 private:
  std::vector<double> sound_values(const std::vector<CandidateStats>& children,
                                   const CandidateStats& centre);
  /// `means` are the children's, of the constraint's metric.
  void penalise(std::size_t constraint, const std::vector<double>& means,
                const RunningStats& centre, std::vector<double>& penalties);
  [[nodiscard]] double violation() const;
  void note_peak(std::size_t constraint, std::vector<double> means, double excess);

  const Problem* problem_;
  // Each of these three has an entry for each constraint.
  std::vector<double> multipliers_;  // how much of the objective a unit more of its metric costs
  /// It is 1 if no neighbour of the last plateau was nearer to the constraint, so that leaving the
  /// plateau would not help, and otherwise 0.
  std::vector<double> peaks_;
  std::vector<double> late_means_;  // of the centre's metric, over some twenty generations
  double objective_scale_ = 1e-9;   // the children's last standard deviation in it that was not 0
  bool on_plateau_ = false;
};

}  // namespace brood
