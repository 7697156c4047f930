#pragma once

#include <deque>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {

/// Episodes that wait for a worker. A second try or a check of the game goes first, since others
/// wait for it.
class EpisodeQueue {
 public:
  void push(EpisodeRecord episode) {
    if (episode.tries > 1 || episode.phase == Phase::repeat || episode.phase == Phase::control) {
      episodes_.push_front(std::move(episode));
    } else {
      episodes_.push_back(std::move(episode));
    }
  }

  /// There must be one.
  EpisodeRecord pop() {
    EpisodeRecord episode = std::move(episodes_.front());
    episodes_.pop_front();
    return episode;
  }

  [[nodiscard]] std::size_t size() const { return episodes_.size(); }
  [[nodiscard]] bool empty() const { return episodes_.empty(); }
  void clear() { episodes_.clear(); }

 private:
  std::deque<EpisodeRecord> episodes_;
};

inline void move_all(std::vector<EpisodeRecord>& from, std::vector<EpisodeRecord>& to) {
  if (to.empty()) {
    return to.swap(from);
  }
  std::move(from.begin(), from.end(), std::back_inserter(to));
  from.clear();
}

}  // namespace brood
