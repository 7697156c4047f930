// The seam between asking for episodes and playing them.
#pragma once

#include <vector>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {

/// One thread calls both methods. A pool may wrap another, to add retries, a log or other machines.
class WorkerPool {
 public:
  WorkerPool() = default;
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  /// It gives up whatever is still in play.
  virtual ~WorkerPool() = default;

  /// Queues an episode, and does not wait for it.
  virtual void submit(EpisodeRecord episode) = 0;

  /// Appends the episodes that have ended, in any order. If none has, it waits for one, but may
  /// return without any after about `patience` seconds. Throws Interrupted if the user asks to
  /// stop.
  virtual void collect(std::vector<EpisodeRecord>& ended, double patience) = 0;
};

/// Waits until at least one of the episodes in play has ended, and gives all that have.
inline std::vector<EpisodeRecord> await_episodes(WorkerPool& pool) {
  std::vector<EpisodeRecord> ended;
  while (ended.empty()) {
    pool.collect(ended, 1);
  }
  return ended;
}

/// Plays one episode, while the pool has no other.
inline EpisodeRecord play_alone(WorkerPool& pool, EpisodeRecord episode) {
  pool.submit(std::move(episode));
  return await_episodes(pool)[0];
}

}  // namespace brood
