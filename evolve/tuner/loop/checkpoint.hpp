#pragma once

#include <vector>

#include "evolve/tuner/loop/plan.hpp"

namespace brood {

/// What a run has done so far, in all its rungs and all the searches that it has had.
struct Totals {
  std::int64_t generations = 0;
  std::int64_t episodes = 0;
  std::int64_t failures = 0;
  std::uint64_t digest = 0;

  void serialize(Serializer& state) {
    state("generations", generations);
    state("episodes", episodes);
    state("failures", failures);
    state("digest", digest);
  }
};

/// How a run goes on when its earlier search cannot: as a new one, from the best personalities of
/// the old.
struct WarmStart {
  std::int64_t spent = 0;                        // of each rung's budget
  std::vector<std::vector<Genome>> starts = {};  // for each rung

  /// The part of a run's budget that the new search has. It is never too little to search with.
  [[nodiscard]] std::int64_t left_of(std::int64_t budget) const {
    return std::max(budget - spent, smallest_budget);
  }

  void serialize(Serializer& state) {
    state("spent", spent);
    state("starts", starts);
  }
};

/// The state of a run just before it decides whether to begin a generation. Every run with a large
/// enough budget passes through the same one.
struct Checkpoint {
  Totals totals;
  WarmStart warm_start = {};
  std::int64_t least_budget = 0;             // that the present search needs to get here
  Node searches = {};                        // their state; null if they have not begun
  std::vector<EpisodeRequest> in_play = {};  // their ids follow those of the episodes in `totals`

  void serialize(Serializer& state) {
    state("totals", totals);
    state("warm_start", warm_start);
    state("least_budget", least_budget);
    state("searches", searches);
    state("in_play", in_play);
  }
};

}  // namespace brood
