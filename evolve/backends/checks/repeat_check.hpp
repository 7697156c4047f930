#pragma once

#include <functional>
#include <map>
#include <stdexcept>

#include "evolve/backends/checks/episode_sample.hpp"
#include "evolve/backends/checks/replayer.hpp"
#include "evolve/backends/common/game_log.hpp"

namespace brood {

/// The game has stopped repeating itself, so nothing that the run has measured can be believed.
class UnrepeatableGame : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Now and then plays an earlier episode again. If that goes otherwise, it holds up the run and
/// looks for the reason.
///
/// One episode is no proof, because a game with chance of its own may well have passed for
/// repeatable so far. In such a game, an odd result is as likely to turn up in the fresh processes
/// as in the run. So when ten episodes differ and none varies, the odds that it is such a game are
/// under one in a thousand.
class RepeatCheck final : public WorkerPool {
 public:
  /// `on_varying` is called if the game turns out to have chance of its own, and nothing is checked
  /// after that. `pool` and `log` must outlive it.
  RepeatCheck(WorkerPool& pool, std::size_t goal_metrics, GameLog& log,
              std::function<void()> on_varying)
      : pool_(&pool),
        replayer_(pool, goal_metrics),
        log_(&log),
        on_varying_(std::move(on_varying)) {}

  /// Whether the game no longer plays as it did in the `earlier` episodes. Nothing may be in play.
  bool has_changed_since(EpisodeSample earlier);

  /// Whether any of the episodes that once failed can now be played. Nothing may be in play.
  bool now_plays_any(std::span<const EpisodeRecord> failures);

  /// One more check, when nothing is in play, for a change since the last. It throws as `collect`
  /// does.
  void check_at_end();

  void submit(EpisodeRecord episode) override;
  /// Throws UnrepeatableGame, with the cause and the remedy.
  void collect(std::vector<EpisodeRecord>& ended, double patience) override;

 private:
  /// A repeat in play. The episode that set it off waits for it, so that no run ends with one
  /// unseen.
  struct Check {
    EpisodeRecord earlier;
    EpisodeRecord waiting;
  };

  void take(EpisodeRecord episode);
  void investigate();
  /// Adds those that differ to the evidence, until that is `enough` or one varies.
  void examine(std::vector<EpisodeRecord> episodes, std::size_t enough);

  WorkerPool* pool_;
  Replayer replayer_;
  GameLog* log_;
  std::function<void()> on_varying_;
  bool repeatable_ = true;
  std::int64_t in_play_ = 0;
  std::int64_t checks_begun_ = 0;
  int investigations_ = 0;  // since the first evidence
  EpisodeSample sample_;
  std::map<std::int64_t, Check> checks_;  // by the repeat's id
  std::vector<EpisodeRecord> checked_;    // those that may be handed on
  std::vector<EpisodeRecord> suspects_;   // the two results of each check that did not agree
  /// The episodes that differ, with the metrics of fresh processes.
  std::vector<EpisodeRecord> evidence_;
};

}  // namespace brood
