#include "evolve/project/run/run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/backends/game/game_evaluator.hpp"
#include "evolve/project/run/run_files.hpp"
#include "evolve/project/store/background_saver.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/run_guards.hpp"
#include "evolve/tuner/loop/judging.hpp"
#include "support/files.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

constexpr std::chrono::milliseconds wrapping_up(500);

void expect_unused(const fs::path& folder) {
  if (fs::exists(folder / store_file)) {
    throw InputError({folder.string()},
                     "a run is already here, and Brood never overwrites one; continue it with "
                     "brood resume, or give another --out");
  }
  if (fs::exists(folder) &&
      !(fs::is_directory(folder) && std::all_of(fs::directory_iterator(folder), {}, is_draft))) {
    throw InputError({folder.string()},
                     "this exists and is not an empty folder; give another --out");
  }
}

}  // namespace

Run::Run(Job job, const fs::path& folder) : folder_(folder), job_(std::move(job)) {
  expect_unused(folder);
  stages_.emplace(job_);
  make_folder(folder);
  lock_.emplace(folder);
  expect_unused(folder);  // again, now that no one else can be writing
  remove_drafts(folder);
  RunStore::create(folder / store_file, job_);
  store_.emplace(folder / store_file, Access::write);
}

Run::Run(const fs::path& folder, const Extension& extension) : folder_(folder) {
  const std::optional<std::int64_t> budget = extension.budget;
  expect_run(folder);
  lock_.emplace(folder);
  expect_no_links(folder);
  store_.emplace(folder / store_file, Access::write);
  job_ = store_->job();
  store_->expect_todays_rules(job_);
  if (store_->finished() && budget.value_or(job_.plan.budget) < job_.plan.budget) {
    throw InputError({folder.string()},
                     fmt::format("this run has spent its budget of {}, so --budget must be larger; "
                                 "it counts from the run's start",
                                 job_.plan.budget));
  }
  searched_ = store_->finished() && budget.value_or(job_.plan.budget) == job_.plan.budget;
  extend_measuring(extension);
  job_.plan.budget = budget.value_or(job_.plan.budget);
  if (const auto checkpoint = store_->checkpoint();
      checkpoint && job_.plan.budget < checkpoint->least_budget) {
    throw InputError({folder.string()},
                     fmt::format("this run has already searched for {} episodes, so its budget "
                                 "must be at least {}; --budget counts from the run's start",
                                 checkpoint->counters.episodes, checkpoint->least_budget));
  }
  stages_.emplace(job_);
  remove_drafts(folder);
}

void Run::extend_measuring(const Extension& extension) {
  Plan& plan = job_.plan;
  plan.holdout = extension.holdout ? extension.holdout : plan.holdout;
  plan.explain = extension.explain ? extension.explain : plan.explain;
  if (!searched_ || (!extension.holdout && !extension.explain)) {
    return;
  }
  const auto is_more = [&](const char* option, std::optional<std::int64_t> wanted,
                           std::int64_t had) {
    if (wanted.value_or(had) < had) {
      throw InputError({folder_.string()},
                       fmt::format("this run has already had {} episodes for that, so {} must be "
                                   "larger; it counts them all, and not only the new ones",
                                   had, option));
    }
    return wanted.value_or(had) > had;
  };
  RunResult stored = store_->result().value();
  for (std::size_t rung = 0; rung < plan.rungs().size(); ++rung) {
    const Member& first = members_of(rung, stored.members)[0];
    again_.holdout |= is_more("--holdout", extension.holdout, first.holdout.champion.episodes);
    again_.study |= is_more("--explain", extension.explain, first.explanation.budget);
  }
}

std::int64_t Run::cost() const {
  const Cost cost = job_.plan.cost();
  return searched_ ? (again_.holdout ? cost.holdout : 0) + (again_.study ? cost.study : 0)
                   : cost.total();
}

RunResult Run::finish(const Settings& settings) {
  const RunFiles files(folder_, job_, *stages_);
  const std::optional<RunResult> stored = store_->result();
  if (stored && finished()) {
    notes_ = files.restore(*stored);
    store_->settle();
    return *stored;
  }
  GameLog log = GameLog::in_file(job_.game ? folder_ / log_file : "", settings.warn);
  const std::unique_ptr<Evaluator> evaluator =
      evaluator_for(job_, *stages_, settings.machines, log);
  Census census(*evaluator);
  if (!searched_) {
    store_->begin_writing(job_);
  }
  BackgroundSaver saver(*store_);
  const auto save = [&saver](const Checkpoint& checkpoint, const Generation& generation) {
    saver.save(checkpoint, generation);
  };
  // The pace is that of the episodes so far, with a quarter to spare.
  using Clock = std::chrono::steady_clock;
  const Clock::time_point started = Clock::now();
  const std::optional<Checkpoint> checkpoint = store_->checkpoint();
  std::int64_t played = 0;
  const auto report = [&](const Progress& progress) {
    played = progress.episodes - (checkpoint ? checkpoint->counters.episodes : 0);
    settings.report(progress);
  };
  const auto has_time_for = [&](std::int64_t episodes) {
    const Clock::time_point now = Clock::now();
    return !settings.deadline || played == 0 ||
           (now - started) * (1.25 * static_cast<double>(episodes) / static_cast<double>(played)) +
                   wrapping_up <
               *settings.deadline - now;
  };
  RunResult result;
  try {
    result = searched_
                 ? remeasure(job_.plan, census, stored.value(), again_, {save, settings.report})
                 : evolve(job_.plan, census, {save, report, has_time_for}, checkpoint);
  } catch (...) {
    saver.wait();  // the user is about to be told that every finished generation is saved
    throw;
  }
  saver.wait();
  played_ = census.played();
  notes_ = files.write(result, stored);
  for (const std::string& doubt : doubts_about_seeds(job_, census)) {
    notes_.push_back(doubt);
  }
  if (searched_) {
    store_->replace_result(job_, result);
  } else {
    store_->save(result, result.budget == job_.plan.budget);
  }
  return result;
}

}  // namespace brood
