#include "evolve/tuner/statistics/sample.hpp"

#include <cmath>

namespace brood {

void Sample::add(double value, std::size_t stratum) {
  strata_[stratum].played = true;
  if (!std::isnan(value)) {
    strata_[stratum].values.add(value);
  }
}

void Sample::add_failure(std::size_t stratum) {
  strata_[stratum].played = true;
  ++strata_[stratum].failed;
}

RunningStats Sample::values() const {
  RunningStats all;
  for (const Stratum& stratum : strata_) {
    all.add(stratum.values);
  }
  return all;
}

}  // namespace brood
