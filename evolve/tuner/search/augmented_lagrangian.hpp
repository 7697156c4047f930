#pragma once

#include <cstddef>
#include <vector>

#include "evolve/tuner/search/state_parts.hpp"

namespace brood {

/// Values a generation so that its centre comes to meet a goal's constraints, by an augmented
/// Lagrangian.
///
/// A child plays too few episodes to say whether it meets a constraint, and judging it by its own
/// miss would favour steady results over the right mean. So the centre is measured apart, a child
/// counts only by how it differs from its siblings, and each constraint has a multiplier that grows
/// while the centre misses it.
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

  void join(StateParts& parts);

 private:
  std::vector<double> sound_values(const std::vector<CandidateStats>& children,
                                   const CandidateStats& centre);
  /// `means` are the children's, of the constraint's metric.
  void penalise(std::size_t constraint, const std::vector<double>& means, const Gauge& centre,
                std::vector<double>& penalties);
  [[nodiscard]] double violation() const;
  void note_peak(std::size_t constraint, std::vector<double> means, double excess);

  const Problem* problem_;
  std::vector<double>
      multipliers_;  // for each constraint, the worth that a unit more of its metric costs
  std::vector<double> peaks_;  // for each constraint, 1 if its last plateau had only worse round it
  std::vector<double> late_means_;  // of the centre, for each constraint
  double objective_scale_ = 1e-9;   // the last that was not 0
  bool on_plateau_ = false;
};

}  // namespace brood
