// Measuring a personality at several values of one or two genes, all on the same scenarios.
#pragma once

#include "evolve/tuner/analysis/scoring.hpp"
#include "evolve/tuner/space/component.hpp"

namespace brood {

/// The values that one number, one entry of a table or one choice is swept through, in order.
struct SweepAxis {
  /// It takes every value, or else `most` that are evenly spread, and the one that `genome` has.
  SweepAxis(const Component& swept, const Genome& genome, std::int32_t most);

  Component component;
  std::vector<std::int32_t> values;
};

/// By a name as `Component::name` gives it. Throws InputError if there is none, or if the gene has
/// no values that stand in a row.
Component component_named(const GeneSet& genes, const std::string& name);

struct SweepPoint {
  Genome genome;
  std::vector<std::int32_t> values;  // on each axis
  Scorecard card = {};
  const GeneConstraint* broken = nullptr;  // then it is not played
};

/// Every mix of the axes' values, with the last axis changing fastest. None has been played.
std::vector<SweepPoint> sweep_points(const GeneSet& genes, const Genome& genome,
                                     std::span<const SweepAxis> axes);

/// Each point plays the first `episodes` scenarios.
void play_sweep(const Problem& problem, Scheduler& scheduler, const Scenarios& scenarios,
                std::int64_t episodes, std::span<SweepPoint> points);

}  // namespace brood
