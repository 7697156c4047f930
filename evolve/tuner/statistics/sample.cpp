#include "evolve/tuner/statistics/sample.hpp"

#include <cmath>

namespace brood {

void Sample::add(double value, std::size_t level) {
  strata_[level].played = true;
  if (!std::isnan(value)) {
    strata_[level].values.add(value);
  }
}

void Sample::add_failure(std::size_t level) {
  strata_[level].played = true;
  ++strata_[level].failed;
}

Sample Sample::on_level(std::size_t level) const {
  Sample sample;
  sample.strata_[0] = strata_.at(level);
  return sample;
}

RunningStats Sample::values() const {
  RunningStats all;
  for (const Stratum& stratum : strata_) {
    all.add(stratum.values);
  }
  return all;
}

}  // namespace brood
