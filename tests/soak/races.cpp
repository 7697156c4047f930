// All of Brood's own threaded code at work, for ThreadSanitizer: a run that saves in the background
// while a viewer follows and scores it, a game's processes, and ranks. It takes an empty folder.
#include <thread>

#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/project/run/run.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/files.hpp"
#include "tests/support/thread_ranks.hpp"
#include "viewer/app/app.hpp"

namespace brood {
namespace {

void run_on_three_ranks(Run& run) {
  test::ThreadRanks ranks(3, 2);
  Cluster cluster(ranks.first());
  run.finish({{2, &cluster}});
  cluster.close(exit_done);
}

void watch(const std::filesystem::path& folder, const std::future<void>& running) {
  viewer::App app(viewer::open_library(folder));
  app.press(viewer::Key{'c'});
  while (running.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    app.advance(std::chrono::milliseconds(500));
    app.press(viewer::Key{'a'});
    app.draw({640, 400});
  }
}

int run_all(const std::filesystem::path& folder) {
  for (const Arena& arena : all_arenas()) {
    Job job = ready_job(arena);
    job.plan.budget = smallest_budget;
    job.plan.holdout = 4;
    job.plan.explain = 0;
    Run run(job, folder / arena.name);
    std::future<void> running = std::async(std::launch::async, [&] { run_on_three_ranks(run); });
    if (arena.name == "floater" || arena.name == "dungeon") {
      watch(run.folder(), running);
    }
    running.get();
  }
  for (const ReadyFile& file : files_of_ready_job("game")) {
    write_file(folder / file.name, file.text);
  }
  Job job = load_job(folder / "game.toml",
                     {Override::parse("budget=600"), Override::parse("holdout=50")});
  const SmokeTest smoke_test = job.smoke_test();
  Run run(job, folder / "game", smoke_test);
  run_on_three_ranks(run);
  return exit_done;
}

}  // namespace

// The sanitizer cannot see TBB's own ordering, and would report false races. So the linker takes
// these two in place of TBB's.
int available_threads() { return 3; }

std::unique_ptr<WorkerPool> tbb_pool(PlayEpisode play, int threads) {
  return thread_pool(std::move(play), threads);
}

}  // namespace brood

int main(int count, char** words) {
  return brood::exit_status_of([&] { return brood::run_all(words[count - 1]); });
}
