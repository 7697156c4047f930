// The seam between searching and playing.
#pragma once

#include <cstdint>
#include <span>

#include "evolve/tuner/episodes/results.hpp"
#include "evolve/tuner/episodes/scenario.hpp"
#include "evolve/tuner/space/gene.hpp"

namespace brood {

/// Callers ask for no more episodes at once, so that memory stays flat and progress can be shown.
inline constexpr std::int64_t largest_batch = 4096;

class Evaluator {
 public:
  virtual ~Evaluator() = default;

  /// Plays each candidate on each scenario. Throws Interrupted if the user asks to stop. In an
  /// arena, a candidate may be followed by a player's values, which then replace the scenario's
  /// player model.
  virtual Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) = 0;
};

}  // namespace brood
