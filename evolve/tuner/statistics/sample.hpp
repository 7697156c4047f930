// The values of one quantity over episodes, in memory that does not grow with them.
#pragma once

#include <cstddef>
#include <vector>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// The count, mean and central moments of some values.
struct Moments {
  double count = 0;
  double sum = 0;
  double squares = 0;  // about the mean, as are the cubes
  double cubes = 0;
  double least = unbounded;
  double most = -unbounded;
  bool binary = true;  // whether every value is 0 or 1

  /// Of `count` values that are all the same.
  static Moments of(double value, double count = 1);

  void add(const Moments& more);
  /// There must be a value.
  [[nodiscard]] double mean() const { return least == most ? least : sum / count; }
};

/// Levels are played in turn and not by chance, so each is a stratum of the sample.
struct Stratum {
  Moments values;
  double failed = 0;
  bool played = false;
};

class Sample {
 public:
  explicit Sample(std::size_t levels = 1) : strata_(levels) {}

  /// An episode that gave `no_value` counts as played, and is left out of the mean.
  void add(double value, std::size_t level = 0);
  /// An episode whose value could have been anything.
  void add_failure(std::size_t level = 0);

  [[nodiscard]] const std::vector<Stratum>& strata() const { return strata_; }
  [[nodiscard]] Sample on_level(std::size_t level) const;
  /// Of all levels together.
  [[nodiscard]] Moments values() const;

 private:
  std::vector<Stratum> strata_;
};

}  // namespace brood
