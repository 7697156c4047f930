#include "evolve/cli/job_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/loop/concurrency.hpp"

namespace brood::cli {
namespace fs = std::filesystem;

namespace {

Job load(const Arguments& arguments, const DataAccess& access) {
  std::vector<Override> overrides;
  overrides.reserve(arguments.settings.size());
  for (const std::string& setting : arguments.settings) {
    overrides.push_back(Override::parse(setting));
  }
  if (arguments.seed) {
    overrides.push_back({{"seed"}, *arguments.seed, "--seed"});
  }
  if (arguments.budget) {
    overrides.push_back({{"budget"}, *arguments.budget, "--budget"});
  }
  if (fs::exists(fs::path(arguments.subject) / store_file)) {
    throw InputError({arguments.subject},
                     "expected a config, but this is a run; brood resume continues it, and "
                     "--personality scores it");
  }
  return load_job(arguments.subject, overrides, access);
}

}  // namespace

Job job_of(const Arguments& arguments) {
  Job job = load(arguments, {});
  tell_notes_of(arguments, job);
  return job;
}

Job quiet_job_of(const Arguments& arguments, const std::string& rung) {
  return load(arguments, {.as_it_is = true, .rung = rung});
}

void tell_notes_of(const Arguments& arguments, Job& job) {
  for (const Level& level : job.backend->maps) {
    print_notes(level.notes);
  }
  if (arguments.personality.empty()) {
    print_notes(std::exchange(job.notes, {}));
  }
}

// Episodes that wait, for a frame or a server, can outnumber the cores. Those that compute cannot.
SmokeTest try_backend(const Arguments& arguments, Job& job, std::optional<Workload> scored) {
  job.backend->prepare(arguments.threads);
  SmokeTest test = job.smoke_test();
  if (test.played == 0) {
    return test;
  }
  print_notes(job.notes);
  print_notes(test.notes);
  const int machines = arguments.cluster != nullptr ? arguments.cluster->ranks() : 1;
  const int workers = machines * arguments.threads;
  if (workers > job.plan.problem.parallel) {
    print_note(fmt::format(
        "only {} episodes are in play at once; raise search.parallel to use all {} workers",
        job.plan.problem.parallel, workers));
  }
  const std::int64_t episodes = scored ? scored->episodes : job.plan.likely_episodes();
  const double at_once = scored ? static_cast<double>(std::min<std::int64_t>(
                                      {workers, job.plan.problem.parallel, episodes}))
                                : expected_concurrency(job.plan, workers);
  const double each =
      std::max(test.seconds / at_once, test.cpu_seconds / (machines * available_threads()));
  tell(fmt::format(
      "An episode takes {} ms, so {}{} of them will take about {}.\n",
      rounded_text(1000 * test.seconds), scored && scored->may_stop_early ? "at most " : "",
      grouped(episodes),
      duration_text(1 + static_cast<std::int64_t>(each * static_cast<double>(episodes)))));
  return test;
}

}  // namespace brood::cli
