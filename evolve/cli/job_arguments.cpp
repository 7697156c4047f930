#include "evolve/cli/job_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "evolve/backends/game/game_evaluator.hpp"
#include "evolve/backends/threads/thread_evaluator.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/project/store/run_folder.hpp"

namespace brood::cli {
namespace fs = std::filesystem;

Job job_of(const Arguments& arguments) {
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
  Job job = load_job(arguments.subject, overrides);
  for (const Level& level : job.levels) {
    print_notes(level.notes);
  }
  if (arguments.personality.empty()) {
    print_notes(std::exchange(job.notes, {}));
  }
  return job;
}

void rehearse(const Arguments& arguments, Job& job, std::int64_t episodes) {
  if (job.game) {
    const double seconds = try_game(job);
    print_notes(job.notes);
    tell(fmt::format("An episode takes {:.3g} ms, so {} of them will take about {}.\n",
                     1000 * seconds, grouped(episodes),
                     duration_text(1 + static_cast<std::int64_t>(
                                           seconds * static_cast<double>(episodes) /
                                           std::min(arguments.threads, available_threads())))));
  }
}

}  // namespace brood::cli
