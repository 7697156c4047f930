#pragma once

#include "evolve/tuner/goal/derived.hpp"
#include "evolve/tuner/statistics/intervals.hpp"

namespace brood {

/// One column over some episodes. A mean needs only their sums, but a quantile or a ratio keeps
/// their values.
class ColumnTally {
 public:
  /// `nonlinear` is null for a mean, and otherwise must outlive it.
  ColumnTally(const Derived* nonlinear, std::size_t strata);

  /// `value` is the column's own, in an episode with those `metrics`.
  void add(double value, std::span<const double> metrics, std::size_t stratum);

  [[nodiscard]] bool is_mean() const { return nonlinear_ == nullptr; }
  /// Of the episodes' own values.
  [[nodiscard]] const Sample& sample() const { return sample_; }
  /// The interval leaves `tail` on each side. `spread` must cover its own episodes.
  [[nodiscard]] Estimate estimate(const Spread& spread, double tail) const;

 private:
  const Derived* nonlinear_;
  Sample sample_;
  std::vector<double> values_;
  std::vector<std::vector<Fraction>> fractions_;  // by stratum
};

}  // namespace brood
