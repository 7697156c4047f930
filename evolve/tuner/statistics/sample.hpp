// The values of one quantity over episodes, in memory that does not grow with them.
#pragma once

#include <cstddef>
#include <vector>

#include "evolve/tuner/statistics/running_stats.hpp"

namespace brood {

/// Setups are played in turn and not by chance, so each is a stratum of the sample.
struct Stratum {
  RunningStats values;
  double failed = 0;
  bool played = false;
};

class Sample {
 public:
  explicit Sample(std::size_t strata = 1) : strata_(strata) {}

  /// An episode that gave `no_value` counts as played, and is left out of the mean.
  void add(double value, std::size_t stratum = 0);
  /// An episode whose value could have been anything.
  void add_failure(std::size_t stratum = 0);

  [[nodiscard]] const std::vector<Stratum>& strata() const { return strata_; }

  /// Of all strata together.
  [[nodiscard]] RunningStats values() const;

 private:
  std::vector<Stratum> strata_;
};

}  // namespace brood
