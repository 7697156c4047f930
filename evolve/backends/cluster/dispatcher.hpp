#pragma once

#include <map>
#include <optional>
#include <vector>

#include "evolve/backends/common/episode_queue.hpp"

namespace brood {

/// Decides which rank plays each episode, which changes no result. A rank has one episode for each
/// of its workers. It gets more in advance only while they come back so soon that the wait for a
/// message would leave its workers idle. So a slow rank never hoards what a quick one could play.
/// All times are in seconds.
class Dispatcher {
 public:
  /// `workers` has each rank's.
  explicit Dispatcher(const std::vector<int>& workers);

  void submit(EpisodeRecord episode) { queue_.push(std::move(episode)); }

  /// The next episode, and the rank that has most room for it. Nothing if no episode waits or no
  /// rank has room.
  std::optional<std::pair<int, EpisodeRecord>> assign(double now);
  /// Gives whether the episode was still wanted of that rank.
  bool note_played(int rank, std::int64_t id, double now);
  /// A rank that had been given up gets episodes again.
  void note_heard(int rank, double now);
  /// Gives up the ranks that have owed episodes and been silent for too long, and names them. Their
  /// episodes go to the others. Rank 0 is never given up.
  std::vector<int> give_up_silent(double now);

  [[nodiscard]] bool owes(int rank) const { return !ranks_[rank].owed.empty(); }

  /// Of all ranks together.
  [[nodiscard]] int workers() const;
  /// The episodes of each rank so far.
  [[nodiscard]] std::vector<std::int64_t> played() const;

  static constexpr double longest_silence = 5;

 private:
  struct Owed {
    EpisodeRecord episode;
    double since = 0;
  };
  struct Rank {
    int workers = 1;
    int room = 1;  // the most episodes that it may owe
    std::map<std::int64_t, Owed> owed = {};
    double last_heard = 0;
    bool given_up = false;
    std::int64_t played = 0;

    /// The share of its room that is taken.
    [[nodiscard]] double load() const {
      return given_up ? 1 : static_cast<double>(owed.size()) / room;
    }
  };

  std::vector<Rank> ranks_;
  EpisodeQueue queue_;
};

}  // namespace brood
