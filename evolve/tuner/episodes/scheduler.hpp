#pragma once

#include <functional>
#include <optional>
#include <span>

#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

/// Keeps a window of episodes in play, and hands them back in the order of their ids. An episode
/// stays in the window until it is handed back. So what a caller asks for and is told depends on
/// the size of the window, but on neither the workers nor their timing.
class Scheduler {
 public:
  /// It sees each episode just before the caller does.
  using Watcher = std::function<void(const EpisodeRecord&)>;

  /// `pool` must outlive it.
  explicit Scheduler(WorkerPool& pool, std::int64_t window = usual_window, Watcher watcher = {})
      : pool_(&pool), watcher_(std::move(watcher)), window_(window) {}

  /// The phase of the episodes that are submitted from now on. At first it is the held-out one.
  void set_phase(Phase phase) { phase_ = phase; }

  [[nodiscard]] bool has_room() const { return next_id_ - first_id_ < std::ssize(window_); }
  [[nodiscard]] bool idle() const { return next_id_ == first_id_; }

  /// There must be room.
  void submit(EpisodeRequest request);
  /// Waits for the oldest episode in play. There must be one.
  EpisodeRecord next();

  /// Plays all that `ask` gives, and passes each episode to `tell`. It ends when nothing is in play
  /// and `ask` has no more.
  void run(const std::function<std::optional<EpisodeRequest>()>& ask, const Watcher& tell);

  [[nodiscard]] std::vector<EpisodeRequest> in_play() const;
  /// Submits again what an earlier scheduler had in play, with ids from `first_id` on. This one
  /// must be idle.
  void resume(std::int64_t first_id, std::span<const EpisodeRequest> in_play);

 private:
  struct Slot {
    EpisodeRecord episode;  // only its request, until it has ended
    bool ended = false;
  };

  [[nodiscard]] std::size_t index_of(std::int64_t id) const { return id % window_.size(); }

  WorkerPool* pool_;
  Watcher watcher_;
  Phase phase_ = Phase::holdout;
  std::int64_t first_id_ = 0;
  std::int64_t next_id_ = 0;
  std::vector<Slot> window_;              // a ring
  std::vector<EpisodeRecord> collected_;  // kept so that its memory serves again
};

}  // namespace brood
