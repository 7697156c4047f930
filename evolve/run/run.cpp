#include "evolve/run/run.hpp"

#include <fmt/core.h>

#include "evolve/document/json.hpp"
#include "evolve/job/config.hpp"
#include "evolve/personality/personality_file.hpp"
#include "evolve/run/summary.hpp"
#include "evolve/store/background_saver.hpp"
#include "evolve/store/run_folder.hpp"
#include "sim/replay/replay_file.hpp"
#include "sim/support/files.hpp"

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
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw InputError({folder.string()},
                     "this exists and is not an empty folder; give another --out");
  }
}

/// Whether a file holds this genome, as it does unless someone has edited it.
bool holds(const fs::path& file, const Genome& genome) {
  try {
    return load_personality(file).genome == genome;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Run::Run(Job job, const fs::path& folder) : folder_(folder), job_(std::move(job)) {
  expect_unused(folder);
  stages_.emplace(job_);
  make_folder(folder);
  lock_.emplace(folder);
  expect_unused(folder);  // again, now that no one else can be writing
  RunStore::create(folder / store_file, job_);
  store_.emplace(folder / store_file);
}

Run::Run(const fs::path& folder, std::optional<std::int64_t> budget) : folder_(folder) {
  expect_run(folder);
  lock_.emplace(folder);
  store_.emplace(folder / store_file);
  job_ = store_->job();
  if (store_->finished() && budget.value_or(job_.plan.budget) < job_.plan.budget) {
    throw InputError({folder.string()},
                     fmt::format("this run has spent its budget of {}, so --budget must be larger; "
                                 "it counts from the run's start",
                                 job_.plan.budget));
  }
  finished_ = store_->finished() && budget.value_or(job_.plan.budget) == job_.plan.budget;
  job_.plan.budget = budget.value_or(job_.plan.budget);
  if (const auto checkpoint = store_->checkpoint();
      checkpoint && job_.plan.budget < checkpoint->least_budget) {
    throw InputError({folder.string()},
                     fmt::format("this run has already searched for {} episodes, so its budget "
                                 "must be at least {}; --budget counts from the run's start",
                                 checkpoint->position.episodes, checkpoint->least_budget));
  }
  stages_.emplace(job_);
}

Verdict Run::finish(const Settings& settings) {
  if (const std::optional<Verdict> stored = store_->verdict(); stored && finished_) {
    if (!fs::exists(folder_ / champion_file)) {
      write_champion(*stored);
    } else if (!holds(folder_ / champion_file, stored->champion)) {
      notes_.emplace_back(
          "this is the champion as it was bred, without your edits to champion.json");
    }
    if (!fs::exists(folder_ / champion_replay_file) ||
        !fs::exists(folder_ / baseline_replay_file)) {
      write_replays(*stored);
    }
    return *stored;
  }
  GameLog log(job_.game ? folder_ / log_file : "", settings.warn);
  const std::unique_ptr<Evaluator> evaluator = stages_->evaluator(settings.threads, log);
  store_->begin_writing(job_);
  BackgroundSaver saver(*store_, job_.plan.problem.goal);
  const auto save = [&saver](const Checkpoint& checkpoint, const std::vector<Standing>& standings) {
    saver.save(checkpoint, standings);
  };
  // The pace is that of the episodes so far, with a quarter to spare.
  using Clock = std::chrono::steady_clock;
  const Clock::time_point started = Clock::now();
  const std::optional<Checkpoint> checkpoint = store_->checkpoint();
  std::int64_t played = 0;
  const auto report = [&](const Progress& progress) {
    played = progress.episodes - (checkpoint ? checkpoint->position.episodes : 0);
    settings.report(progress);
  };
  const auto has_time_for = [&](std::int64_t episodes) {
    const Clock::time_point now = Clock::now();
    return !settings.deadline || played == 0 ||
           (now - started) * (1.25 * static_cast<double>(episodes) / static_cast<double>(played)) +
                   wrapping_up <
               *settings.deadline - now;
  };
  Verdict verdict;
  try {
    verdict = evolve(job_.plan, *evaluator, {save, report, has_time_for}, checkpoint);
  } catch (...) {
    saver.wait();  // the user is about to be told that every finished generation is saved
    throw;
  }
  saver.wait();
  write_champion(verdict);
  write_replays(verdict);
  store_->save(verdict, verdict.budget == job_.plan.budget);
  return verdict;
}

void Run::write_champion(const Verdict& verdict) {
  const fs::path file = folder_ / champion_file;
  if (const std::optional<Verdict> earlier = store_->verdict(); earlier && fs::exists(file) &&
                                                                !holds(file, earlier->champion) &&
                                                                !holds(file, verdict.champion)) {
    const fs::path kept = unused_path(file.string() + ".edited");
    fs::rename(file, kept);
    notes_.push_back("the champion that you edited is kept as " + kept.string());
  }
  Node origin = describe_job(job_);
  origin.erase("arena");
  origin.erase("genes");
  origin.erase("game");  // its folder is no business of an export
  origin.set("budget", verdict.budget);
  if (job_.arena != nullptr) {
    origin.add("rules_version", job_.arena->rules_version);
  }
  origin.add("result", scores_node(job_, verdict));
  write_file(file, json_text(personality_node({.arena = job_.arena,
                                               .genome = verdict.champion,
                                               .origin = origin,
                                               .declared = job_.genes()})));
}

void Run::write_replays(const Verdict& verdict) const {
  if (job_.game) {
    return;
  }
  const Trial trial = verdict.holdout.typical;
  save_replay(folder_ / champion_replay_file, stages_->replay(verdict.champion, trial, "champion"));
  save_replay(folder_ / baseline_replay_file,
              stages_->replay(job_.genes().baseline(), trial, "baseline"));
}

}  // namespace brood
