// The search phase of a run: asking, telling and beginning generations, with checkpoints between.
#pragma once

#include <memory>

#include "evolve/tuner/episodes/scheduler.hpp"
#include "evolve/tuner/loop/hooks.hpp"

namespace brood {

/// A scheduler that counts the episodes which it hands back, and reports the progress.
struct CountingScheduler {
  /// `hooks` must outlive it.
  CountingScheduler(const Plan& plan, WorkerPool& pool, const Hooks& hooks, const Totals& before);
  CountingScheduler(const CountingScheduler&) = delete;
  CountingScheduler& operator=(const CountingScheduler&) = delete;

  Scheduler& in(Phase phase) {
    scheduler.set_phase(phase);
    return scheduler;
  }

  /// Gives the failures since it was last called.
  std::int64_t take_failures() { return std::exchange(totals.failures, 0); }

  Totals totals;
  Progress progress;
  Scheduler scheduler;
};

std::uint64_t digest_with(std::uint64_t so_far, const std::vector<CandidateStats>& candidates);

class SearchLoop {
 public:
  /// `counting` and `hooks` must outlive it.
  SearchLoop(const Plan& plan, CountingScheduler& counting, const Hooks& hooks,
             const Checkpoint& from);

  /// Plays generations until the budget or the time is used up, or, if the plan stops early, until
  /// the search has settled. Called again, it goes on for at least as many episodes more. No
  /// checkpoint is made after that, so a resumed run goes through it again from its log.
  void run();

  [[nodiscard]] bool stopped_early() const { return stopped_early_; }
  /// The budget that the present search has come to, for each rung.
  [[nodiscard]] std::int64_t budget() const { return stopped_early_ ? least_budget_ : budget_; }
  [[nodiscard]] Shortlist shortlist() const { return search_->shortlist(); }
  /// With what the search has left of the budget.
  PlayoffResult play_off(const Shortlist& shortlist);

 private:
  /// Gives whether it has begun one.
  bool begin_generation();
  bool has_time_for(std::int64_t budget);
  void record(Generation generation);

  Plan plan_;  // its budget is the last that was priced
  std::vector<Rung> rungs_;
  Scenarios scenarios_;
  bool tries_all_;  // whether the search began by playing a small game through
  std::unique_ptr<Search> search_;
  CountingScheduler* counting_;
  const Hooks* hooks_;
  WarmStart warm_start_;
  std::int64_t budget_;
  std::int64_t least_budget_;       // for the generations that have begun
  std::int64_t told_ = 0;           // episodes, of the present search
  std::int64_t earliest_stop_ = 0;  // as a budget
  bool settled_ = false;            // by the last generation's word
  bool stopped_early_ = false;
  bool refused_ = false;  // whether any generation has been refused
};

}  // namespace brood
