// All of Brood's own threaded code at work, for ThreadSanitizer: a run that saves in the background
// while a viewer follows and scores it, a game's processes, and ranks. It takes an empty folder.
#include <atomic>
#include <thread>

#include "evolve/cli/exit_status.hpp"
#include "evolve/evaluator/thread_evaluator.hpp"
#include "evolve/game/game_evaluator.hpp"
#include "evolve/job/config_file.hpp"
#include "evolve/job/ready.hpp"
#include "evolve/run/run.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/support/files.hpp"
#include "tests/support/pigeonholes.hpp"
#include "viewer/studio/studio.hpp"

namespace brood {
namespace {

/// The sanitizer cannot see TBB's own ordering, and would report false races. So this stands in.
class PlainThreads final : public Evaluator {
 public:
  PlainThreads(EpisodeFunction episode, std::size_t metrics, int threads)
      : episode_(std::move(episode)), metrics_(metrics), threads_(threads) {}

  Results play(std::span<const Genome> candidates, std::span<const Trial> trials) override {
    Results results(candidates.size(), trials.size(), metrics_);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t slot = 0; (slot = next.fetch_add(1, std::memory_order_relaxed)) <
                                 candidates.size() * trials.size();) {
        episode_(candidates[slot / trials.size()], trials[slot % trials.size()],
                 results.at(slot / trials.size(), slot % trials.size()));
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
  test::Pigeonholes ranks(3, 2);
  Cluster cluster(ranks.leader());
  run.finish({{2, &cluster}});
}

void watch(const std::filesystem::path& folder, const std::future<void>& running) {
  viewer::Studio studio(viewer::open_library(folder));
  studio.press(viewer::Key{'c'});
  while (running.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    studio.advance(std::chrono::milliseconds(500));
    studio.press(viewer::Key{'a'});
    studio.draw({640, 400});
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
