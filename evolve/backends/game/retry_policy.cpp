#include "evolve/backends/game/retry_policy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/backends/common/episode_queue.hpp"

namespace brood {
namespace {

/// After so many failed tries in a row, a control is played at once.
constexpr std::int64_t suspicious_streak = 16;
/// Controls are tried until so many failures in a row would be this unlikely for a game that works
/// as it has.
constexpr double false_outage = 1e-6;
constexpr double most_controls = 24;
/// No other episode has this id, and only one control is in play at a time.
constexpr std::int64_t control_id = INT64_MIN;

bool counts_in_a_result(const EpisodeRecord& episode) {
  return episode.phase == Phase::holdout || episode.phase == Phase::study;
}

}  // namespace

RetryPolicy::RetryPolicy(std::unique_ptr<WorkerPool> pool, int workers, const Plan& plan,
                         Names level_names, GameLog& log)
    : pool_(std::move(pool)),
      workers_(workers),
      plan_(&plan),
      level_names_(std::move(level_names)),
      log_(&log) {}

void RetryPolicy::submit(EpisodeRecord episode) {
  ++in_play_;
  pool_->submit(std::move(episode));
}

void RetryPolicy::collect(std::vector<EpisodeRecord>& ended, double patience) {
  if (!outage_.empty()) {
    throw std::runtime_error(outage_);
  }
  std::vector<EpisodeRecord> tries;
  pool_->collect(tries, patience);
  for (EpisodeRecord& episode : tries) {
    end_try(std::move(episode));
  }
  if (controlled_ == 0) {
    // Of more successes than there are other workers, at least one began after the failure had
    // ended.
    const auto unconfirmed = [this](const Held& held) {
      return successes_ - held.successes <= workers_;
    };
    confirm(std::find_if(held_.begin(), held_.end(), unconfirmed) - held_.begin());
    if (!held_.empty() && (in_play_ == 0 || streak_ >= suspicious_streak)) {
      controlled_ = held_.size();
      submit_control();
    }
  }
  move_all(settled_, ended);
}

void RetryPolicy::end_try(EpisodeRecord episode) {
  if (failed(episode.metrics)) {
    ++streak_;
    for (auto held = held_.rbegin(); in_streak() && held != held_.rend() &&
                                     held->successes == successes_ && !held->tries.in_streak;
         ++held) {
      held->tries.in_streak = true;
    }
  } else {
    ++successes_;
    working_levels_.insert(episode.scenario.level);
    failures_ += std::exchange(streak_, 0);
  }
  if (episode.phase == Phase::control) {
    return end_control(episode);
  }
  --in_play_;
  if (auto retry = retries_.extract(episode.id)) {
    end_later_try(std::move(episode), std::move(retry.mapped()));
  } else {
    end_first_try(std::move(episode));
  }
}

void RetryPolicy::end_first_try(EpisodeRecord episode) {
  if (!failed(episode.metrics)) {
    return settled_.push_back(std::move(episode));
  }
  Retry retry{.first = episode, .in_streak = in_streak()};
  if (may_try_again(episode)) {
    try_again(std::move(episode), std::move(retry));
  } else {
    settle(std::move(episode), std::move(retry));
  }
}

// A third try shows whether the second can be trusted. If it fails, that shows nothing.
void RetryPolicy::end_later_try(EpisodeRecord episode, Retry retry) {
  const bool played = !failed(episode.metrics);
  if (retry.second) {
    replies_differ_ =
        replies_differ_ || (played && !same_metrics(episode.metrics, retry.second->metrics));
  } else {
    retry_played_ = retry_played_ || played;
    if (!played || !counts_in_a_result(episode)) {
      return settle(std::move(episode), std::move(retry));
    }
    if (!retries_are_new_episodes()) {
      retry.second = episode;
      return try_again(std::move(episode), std::move(retry));
    }
  }
  EpisodeRecord kept = retry.second && !replies_differ_ ? *retry.second : retry.first;
  kept.tries = episode.tries;
  settle(std::move(kept), std::move(retry));
}

// A second try is the same episode only if the request decides it. Otherwise it would swap a crash
// in a lost fight for a new fight, so an episode that counts in a result then gets no second try.
bool RetryPolicy::may_try_again(const EpisodeRecord& episode) const {
  return !(counts_in_a_result(episode) && retries_are_new_episodes());
}

/// Where the request causes the failure, every second try fails, and where the state of a process
/// does, none.
bool RetryPolicy::retries_are_new_episodes() const {
  return replies_differ_ || (retry_played_ && retry_failed_);
}

void RetryPolicy::try_again(EpisodeRecord episode, Retry retry) {
  retries_.emplace(episode.id, std::move(retry));
  ++episode.tries;
  episode.further.clear();
  episode.failure.clear();
  submit(std::move(episode));
}

void RetryPolicy::settle(EpisodeRecord episode, Retry retry) {
  if (failed(episode.metrics)) {
    held_.push_back(
        {{std::move(episode), {}, retry.in_streak || in_streak(), retry.after_streak}, successes_});
  } else {
    settled_.push_back(std::move(episode));
  }
}

void RetryPolicy::confirm(std::size_t count) {
  for (; count > 0; --count, held_.pop_front()) {
    Retry& tries = held_.front().tries;
    if (tries.in_streak && !tries.after_streak && may_try_again(tries.first)) {
      try_again(tries.first, {.first = tries.first, .after_streak = true});
      continue;
    }
    retry_failed_ = true;
    const EpisodeRecord& episode = settled_.emplace_back(std::move(tries.first));
    log_->failure(fmt::format(
        "an episode failed, with seed {}{}: {}", disguised(episode.scenario.seed),
        level_names_.empty() ? "" : " on " + quoted_text(level_names_[episode.scenario.level]),
        episode.failure));
    note_failure_on(episode.scenario.level);
  }
}

// Each failure costs a new process, so the user should hear of this long before the run ends.
void RetryPolicy::note_failure_on(std::int32_t level) {
  constexpr int telling_failures = 8;
  if (!working_levels_.contains(level) && ++failures_by_level_[level] == telling_failures &&
      !level_names_.empty()) {
    log_->warning(
        fmt::format("every episode on {} has failed so far. That slows the run, and leaves any aim "
                    "on that level unsure; stop with Ctrl-C, and mend the level or leave it out",
                    quoted_text(level_names_[level])));
  }
}

// Some seeds may always fail, so it takes those of the smoke test in turn.
void RetryPolicy::submit_control() {
  pool_->submit(
      {{shared(plan_->problem.genes.baseline()), plan_->smoke_test_scenarios().at(control_seed_)},
       control_id,
       Phase::control});
}

void RetryPolicy::end_control(const EpisodeRecord& control) {
  ++controls_;
  if (!failed(control.metrics)) {
    held_.front().tries.first.tries += std::exchange(controls_, 0);
    return confirm(std::exchange(controlled_, 0));
  }
  const double failure_rate =
      static_cast<double>(failures_ + 1) / static_cast<double>(failures_ + successes_ + 2);
  if (controls_ < std::clamp<double>(std::log(false_outage) / std::log(failure_rate),
                                     smoke_test_seeds, most_controls)) {
    control_seed_ = (control_seed_ + 1) % smoke_test_seeds;
    return submit_control();
  }
  outage_ =
      (successes_ == 0 ? "the game failed its trial episode: "
                       : "the game now fails even with the baseline, so the run has stopped: ") +
      control.failure;
  log_->output("\nbrood: " + outage_ + "\n");
}

}  // namespace brood
