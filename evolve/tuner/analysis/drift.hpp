// What has moved between two checks, on the seeds that both have played.
#pragma once

#include "evolve/tuner/analysis/check.hpp"

namespace brood {

struct Drift {
  Measure measure;
  double before = 0;
  double now = 0;
  /// The drifts of one comparison share the 5% chance of a false one, so their intervals are
  /// longer.
  Estimate change = {};
  std::int64_t pairs = 0;
  bool identical = false;  // whether every pair gave the same value

  [[nodiscard]] bool has_moved() const { return change.least_size() > 0; }
};

/// One for each itemised aim, and for each metric over the whole, if the checks share any episode
/// of it. `before` has the problem's setups and metrics.
std::vector<Drift> drifts_between(const Problem& problem, const Scenarios& scenarios,
                                  const EpisodesBySeed& before, const EpisodesBySeed& now);

}  // namespace brood
