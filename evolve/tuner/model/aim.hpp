// A target or a limit as the model sees it, and what it costs to miss it.
#pragma once

#include "evolve/tuner/goal/goal.hpp"
#include "evolve/tuner/model/gaussian_process.hpp"

namespace brood {

/// The standard errors on each side of a model's estimate that make its 95% interval.
inline constexpr double errors_in_95 = 1.96;

/// By how many standard errors a measurement lies above a `band`, in the metric's own unit. Below
/// it they are negative, and within it 0.
double errors_outside(const Measurement& measured, const Interval& band,
                      const ResponseScale& scale);

/// All of its numbers are on the response's scale.
struct Aim {
  /// Inside its `room`, a target still pulls toward its value with this share of its weight.
  static constexpr double centring = 0.15;

  /// `episodes` have been played for it so far. As many again are taken to follow.
  Aim(const Constraint& constraint, const ResponseScale& on, double episodes,
      GaussianProcess fitted);

  GaussianProcess model;
  ResponseScale scale;
  Interval band;  // the means that meet it
  /// The means that held-out episodes could show to meet it. It widens as a run grows.
  Interval room;
  std::optional<double> target;
  double tolerance = 1;
  double error = 0;  // that its episodes would leave, had they all been played at one genome
  /// Misses are squared in this unit. It is the tolerance, unless the noise is greater.
  double unit = 1;

  /// How far a mean lies outside the room, in units.
  [[nodiscard]] double miss(double mean) const;
  /// In which a mean outside the room must move: 1 or -1.
  [[nodiscard]] double way_from(double mean) const { return mean < room.low ? 1 : -1; }
  /// The expected square of the miss, and more for the chance that it cannot be shown to be met.
  [[nodiscard]] double loss(Prediction prediction) const;
  /// With a 95% interval, in the metric's own unit.
  [[nodiscard]] Estimate estimate_at(const ModelPoint& point) const;
};

}  // namespace brood
