// All of Brood's own threaded code at work, for ThreadSanitizer: a run that saves in the background
// while a viewer follows and scores it, a game's processes, and ranks. It takes an empty folder.
#include <atomic>
#include <thread>

#include "evolve/backends/game/game_evaluator.hpp"
#include "evolve/backends/threads/thread_evaluator.hpp"
#include "evolve/cli/exit_status.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/project/run/run.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/files.hpp"
#include "tests/support/thread_ranks.hpp"
#include "viewer/app/app.hpp"

namespace brood {
namespace {

/// The sanitizer cannot see TBB's own ordering, and would report false races. So this stands in.
class PlainThreads final : public Evaluator {
 public:
  PlainThreads(EpisodeFunction episode, std::size_t metrics, int threads)
      : episode_(std::move(episode)), metrics_(metrics), threads_(threads) {}

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    Results results(candidates.size(), scenarios.size(), metrics_);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t slot = 0; (slot = next.fetch_add(1, std::memory_order_relaxed)) <
                                 candidates.size() * scenarios.size();) {
        episode_(candidates[slot / scenarios.size()], scenarios[slot % scenarios.size()],
                 results.at(slot / scenarios.size(), slot % scenarios.size()));
      }
    };
    std::vector<std::future<void>> workers(threads_);
    for (std::future<void>& worker : workers) {
      worker = std::async(std::launch::async, work);
    }
    for (std::future<void>& worker : workers) {
      worker.get();
    }
    return results;
  }

 private:
  EpisodeFunction episode_;
  std::size_t metrics_;
  int threads_;
};

void run_on_three_ranks(Run& run) {
  test::ThreadRanks ranks(3, 2);
  Cluster cluster(ranks.leader());
  run.finish({{2, &cluster}});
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
  try_game(job);
  Run run(job, folder / "game");
  run_on_three_ranks(run);
  return cli::exit_done;
}

}  // namespace

// The linker takes these two in place of TBB's.
int available_threads() { return 3; }

std::unique_ptr<Evaluator> thread_evaluator(EpisodeFunction episode, std::size_t metrics,
                                            int threads) {
  return std::make_unique<PlainThreads>(std::move(episode), metrics, threads);
}

}  // namespace brood

int main(int count, char** words) {
  return brood::cli::exit_status_of([&] { return brood::run_all(words[count - 1]); });
}
