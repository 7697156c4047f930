#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// The count, mean and central moments of some values, in the same bits from any compiler.
struct RunningStats {
  double count = 0;
  double sum = 0;
  double squares = 0;  // about the mean, as are the cubes
  double cubes = 0;
  double least = unbounded;
  double most = -unbounded;
  bool binary = true;  // whether every value is 0 or 1

  /// Of `count` values that are all the same.
  static RunningStats of(double value, double count = 1);
  static RunningStats of(std::span<const double> values);

  void add(double value) { add(of(value)); }
  void add(const RunningStats& more);

  /// It is 0 until there is a value.
  [[nodiscard]] double mean() const { return least == most ? least : sum / std::max(count, 1.0); }
  [[nodiscard]] double freedom() const { return std::max(count - 1, 0.0); }
  [[nodiscard]] double variance() const { return squares / std::max(freedom(), 1.0); }
  /// The standard error of the mean. It is 0 until there are two values.
  [[nodiscard]] double error() const { return std::sqrt(variance() / std::max(count, 1.0)); }
};

}  // namespace brood
