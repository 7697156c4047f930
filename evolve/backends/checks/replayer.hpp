// Experiments that play earlier episodes of the user's game again, to see whether and why they now
// go otherwise.
#pragma once

#include <span>

#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

class Replayer {
 public:
  /// What playing an episode again, alone and in fresh processes, has shown.
  enum class Finding : std::uint8_t {
    same,     // it went as before, or now fails, which shows nothing
    differs,  // it went the same way every time, but not as before
    varies,   // it went in more than one way, so the game has chance that no seed decides
  };

  /// Why a game that repeats itself when it is alone has not done so in a run.
  enum class Cause : std::uint8_t { leak, interference, change };

  /// Episodes are compared in their first `goal_metrics`, as a game may also report its own running
  /// time. `pool` must outlive it, and must have nothing else in play during a call.
  Replayer(WorkerPool& pool, std::size_t goal_metrics)
      : pool_(&pool), goal_metrics_(goal_metrics) {}

  /// The request to play an episode again. Its id is negative, unlike any that a scheduler gives.
  EpisodeRecord repeat_of(const EpisodeRecord& earlier, Isolation isolation);
  /// Whether the second was played, and gave the goal other metrics than the first.
  [[nodiscard]] bool differ(const EpisodeRecord& earlier, const EpisodeRecord& again) const;

  /// Gives those of the episodes that go otherwise when they are all played again at once.
  std::vector<EpisodeRecord> differing(std::span<const EpisodeRecord> episodes);
  /// If it differs, its metrics become those of the fresh processes.
  Finding examine(EpisodeRecord& episode);
  /// For episodes that have the metrics of fresh processes.
  Cause find_cause(std::span<const EpisodeRecord> episodes);

 private:
  WorkerPool* pool_;
  std::size_t goal_metrics_;
  std::int64_t last_id_ = 0;
};

}  // namespace brood
