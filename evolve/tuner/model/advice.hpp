// What a model can tell beside its answer. All of it is an estimate.
#pragma once

#include <memory>

#include "evolve/tuner/space/gene.hpp"
#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// Another way to meet the goal.
struct Alternative {
  Genome genome;
  std::vector<Estimate> estimates;  // the model's, for each of the goal's constraints
};

/// Why the model expects a constraint to be missed.
struct Shortfall {
  enum class Cause : std::uint8_t {
    episodes,     // it has not got there yet, or cannot tell
    no_effect,    // no gene was seen to move the metric
    ranges,       // `genes` stand at `values`, which are ends of their ranges
    step,         // the one gene in `genes` passes over the band between the two `values`
    conflict,     // with the constraint `rival`
    allowance,    // it would be met with more points
    max_changes,  // or with more changes
    order,        // or if the genes kept no order along the ladder
    no_setting,   // every one was played, and none meets the whole goal
    constraints,  // it would be met if the genes were free of them
  };

  std::size_t constraint = 0;
  Cause cause = Cause::episodes;
  Names genes = {};
  std::vector<std::int32_t> values = {};
  std::size_t rival = 0;
};

inline Names cause_names() {
  return {"episodes",  "no_effect",   "ranges", "step",       "conflict",
          "allowance", "max_changes", "order",  "no_setting", "constraints"};
}

struct Advice {
  std::vector<Alternative> alternatives = {};
  std::vector<Shortfall> shortfalls = {};
};

struct Observations;

/// A search's answer for one rung.
struct Decision {
  Genome champion;
  Advice advice = {};
  bool assumes_no_chance = false;
  /// What the model was fitted to, from which the study of the genes goes on.
  std::shared_ptr<const Observations> observations = {};
  /// Whether the model itself expects it to lie too near an edge to be shown to meet the goal.
  bool on_edge = false;
};

}  // namespace brood
