#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "evolve/backends/common/backend.hpp"

namespace brood {

/// Gives each of the game's episodes a second try, and tells a failure of the genes from an outage
/// of the game.
///
/// An episode that fails twice is held back until the game is seen to work after it: either by
/// other episodes that began later, or by a control episode of the baseline. Only then does it
/// count as failed. If the controls fail too, `collect` throws, and no search or log ever hears of
/// those failures. One that failed amid the failures of others is first played once more, as the
/// game may have been out for a moment.
class RetryPolicy final : public WorkerPool {
 public:
  /// `pool` gives each episode one try, on so many `workers`. `plan` and `log` must outlive this.
  RetryPolicy(std::unique_ptr<WorkerPool> pool, int workers, const Plan& plan, Names level_names,
              GameLog& log);

  void submit(EpisodeRecord episode) override;
  void collect(std::vector<EpisodeRecord>& ended, double patience) override;

 private:
  /// The earlier tries of an episode that is being played again.
  struct Retry {
    EpisodeRecord first;                       // which failed
    std::optional<EpisodeRecord> second = {};  // which did not
    bool in_streak = false;                    // whether it failed just after others had
    bool after_streak = false;                 // whether it is being played once more for that
  };
  struct Held {
    Retry tries;                 // its `first` is the failure that will count
    std::int64_t successes = 0;  // that had ended when it did
  };

  void end_try(EpisodeRecord episode);
  void end_first_try(EpisodeRecord episode);
  void end_later_try(EpisodeRecord episode, Retry retry);
  void try_again(EpisodeRecord episode, Retry retry);
  void settle(EpisodeRecord episode, Retry retry);
  /// The game has been seen to work after the oldest `count` of the held failures.
  void confirm(std::size_t count);
  void note_failure_on(std::int32_t level);
  void submit_control();
  void end_control(const EpisodeRecord& control);
  [[nodiscard]] bool retries_are_new_episodes() const;
  [[nodiscard]] bool may_try_again(const EpisodeRecord& episode) const;
  /// Whether more tries have just failed in a row than one episode has.
  [[nodiscard]] bool in_streak() const { return streak_ > 2; }

  std::unique_ptr<WorkerPool> pool_;
  int workers_;
  const Plan* plan_;
  Names level_names_;
  GameLog* log_;

  std::int64_t in_play_ = 0;  // but for the control
  std::map<std::int64_t, Retry> retries_;
  std::deque<Held> held_;
  std::vector<EpisodeRecord> settled_;

  // These count tries.
  std::int64_t successes_ = 0;
  std::int64_t failures_ = 0;  // before the last success
  std::int64_t streak_ = 0;    // of failures since then

  /// The held failures that the control in play would confirm. It is 0 if none is in play.
  std::size_t controlled_ = 0;
  std::int32_t controls_ = 0;      // tries of it so far
  std::int64_t control_seed_ = 0;  // the smoke test's scenario that the next control plays
  std::string outage_;

  std::set<std::int32_t> working_levels_;  // on which an episode has played
  std::map<std::int32_t, int> failures_by_level_;

  bool retry_played_ = false;
  bool retry_failed_ = false;
  bool replies_differ_ = false;
};

}  // namespace brood
