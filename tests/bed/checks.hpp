// Checks of made-up games that are only won or lost, with a target of a half on each level.
#pragma once

#include <vector>

#include "evolve/tuner/analysis/check.hpp"

namespace brood::test {

/// The problem of a game with so many levels.
Problem even_levels(std::int32_t levels);

/// Checks a game that has those true rates, with the default episodes.
Check check_rates(const std::vector<double>& rates, Seed seed);

struct CheckTrials {
  int missed = 0;
  int met = 0;
  std::int64_t median_episodes = 0;
};

CheckTrials try_checks(const std::vector<double>& rates, int runs);

}  // namespace brood::test
