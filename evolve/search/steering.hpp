#pragma once

#include <cstddef>
#include <vector>

#include "evolve/search/state_parts.hpp"

namespace brood {

/// Values a generation so that its centre comes to meet a goal's aims, by an augmented Lagrangian.
///
/// A child plays too few episodes to say whether it meets an aim, and judging it by its own miss
/// would favour steady results over the right mean. So the centre is measured apart, a child counts
/// only by how it differs from its siblings, and each aim has a pull that grows while the centre
/// misses it.
class Steering {
 public:
  /// `problem` must outlive it.
  explicit Steering(const Problem& problem);

  /// Gives each child a value, of which more is better, and adjusts the pulls. All of the children
  /// must have played the same trials.
  std::vector<double> values(const std::vector<Standing>& children, const Standing& centre);

  /// Whether, in the last generation, an aim was missed and no child showed a way to it.
  [[nodiscard]] bool stranded() const { return stranded_; }

  /// Whether the centre has lately kept well to one side of an aim.
  [[nodiscard]] bool far() const;

  void join(StateParts& parts);

 private:
  std::vector<double> sound_values(const std::vector<Standing>& children, const Standing& centre);
  /// `means` are the children's, of the aim's metric.
  void steer(std::size_t aim, const std::vector<double>& means, const Gauge& centre,
             std::vector<double>& penalties);
  [[nodiscard]] double lapse() const;
  void note_summit(std::size_t aim, std::vector<double> means, double excess);

  const Problem* problem_;
  std::vector<double> pulls_;       // for each aim, the worth that a unit more of its metric costs
  std::vector<double> summits_;     // for each aim, 1 if its last plateau had only worse round it
  std::vector<double> late_means_;  // of the centre, for each aim
  double worth_spread_ = 1e-9;      // the last that was not 0
  bool stranded_ = false;
};

}  // namespace brood
