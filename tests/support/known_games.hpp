// Made-up games whose true means are known, for checking what Brood claims.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evolve/tuner/loop/evolution.hpp"

namespace brood::test {

/// A game of one metric, and a second where the goal needs one. Its genes are `components_plan`'s.
struct KnownGame {
  std::string name;
  Goal goal;
  /// The true mean of a metric, over all levels, with the episodes that fail.
  std::function<double(const Genome&, std::size_t metric)> mean;
  std::function<void(const Genome&, const Scenario&, std::span<double> metrics)> play;
  std::int32_t levels = 1;
  double rarest = 1;  // the chance of a score's rare outcome, if it has one
};

/// Each has three genes: a strong one, one whose whole range is worth about a margin, and an idle
/// one.
std::vector<KnownGame> known_games();

/// Chance from 0 to 1 that differs by `stream`, genome and seed. An empty genome gives the luck
/// that all genomes share.
double dice(const Genome& genome, const Scenario& scenario, int stream = 0);
/// The same, as a standard normal deviate.
double bell(const Genome& genome, const Scenario& scenario);

}  // namespace brood::test
