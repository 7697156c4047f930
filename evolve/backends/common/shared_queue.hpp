#pragma once

#include <exception>
#include <mutex>

#include "evolve/backends/common/episode_queue.hpp"
#include "evolve/backends/common/thread_pools.hpp"

namespace brood {

/// The episodes that the threads of a pool share. Whoever uses it holds its mutex.
struct SharedQueue {
  explicit SharedQueue(PlayEpisode play_episode) : play(std::move(play_episode)) {}

  /// Plays the first that waits, and lets go of the `lock` meanwhile. Gives false if none was
  /// waiting.
  bool play_one(std::unique_lock<std::mutex>& lock) {
    if (waiting.empty()) {
      return false;
    }
    EpisodeRecord episode = waiting.pop();
    lock.unlock();
    try {
      play(episode);
    } catch (...) {
      lock.lock();
      thrown = std::current_exception();
      return true;
    }
    lock.lock();
    ended.push_back(std::move(episode));
    return true;
  }

  /// Throws what any episode has thrown.
  void hand_over(std::vector<EpisodeRecord>& to) {
    if (thrown) {
      std::rethrow_exception(thrown);
    }
    move_all(ended, to);
  }

  PlayEpisode play;
  std::mutex mutex;
  EpisodeQueue waiting;
  std::vector<EpisodeRecord> ended;
  std::exception_ptr thrown;
};

}  // namespace brood
