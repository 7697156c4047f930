#include "evolve/project/run/run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/run_guards.hpp"
#include "evolve/tuner/loop/judging.hpp"
#include "support/files.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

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

Run::Run(Job job, const fs::path& folder, const SmokeTest& smoke_test,
         const std::optional<Invocation>& invocation)
    : folder_(folder), job_(std::move(job)), played_(smoke_test.played) {
  expect_unused(folder);

  job_.backend->prepare(1);
  make_folder(folder);
  lock_.emplace(folder);
  expect_unused(folder);  // again, now that no one else can be writing
  remove_drafts(folder);
  RunWriter::create(folder / store_file, job_, smoke_test.repeatable, invocation);
  store_.emplace(folder / store_file);
}

Run::Run(const fs::path& folder, const Extension& extension) : folder_(folder) {
  expect_run(folder);
  lock_.emplace(folder);
  expect_no_links(folder);
  store_.emplace(folder / store_file);
  job_ = store_->job();

  extend_search(extension.budget.value_or(Budget{job_.plan.budget, job_.plan.stops_early}));
  extend_measuring(extension);
  if (const Checkpoint checkpoint = store_->saved_search(job_).checkpoint;
      !searched_ && checkpoint.warm_start.left_of(job_.plan.budget) < checkpoint.least_budget) {
    throw InputError({folder.string()},
                     fmt::format("this run has already searched for {} episodes, so its budget "
                                 "must be at least {}; --budget counts from the run's start",
                                 checkpoint.totals.episodes,
                                 checkpoint.warm_start.spent + checkpoint.least_budget));
  }
  remove_drafts(folder);
}

// A run that has stopped early counts as one whose budget was what it spent.
void Run::extend_search(const Budget& wanted) {
  Plan& plan = job_.plan;
  if (store_->finished()) {
    plan.budget = plan.stops_early ? store_->result().value().budget : plan.budget;
    searched_ = wanted.episodes == plan.budget || (wanted.stops_early && plan.stops_early);
    if (wanted.episodes < plan.budget) {
      throw InputError(
          {folder_.string()},
          fmt::format("this run has spent its budget of {}, so --budget must be larger; "
                      "it counts from the run's start",
                      plan.budget));
    }
  }
  if (!searched_) {
    wanted.apply(plan);
  }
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
                   : job_.plan.likely_episodes();
}

}  // namespace brood
