#include "evolve/backends/threads/thread_evaluator.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <mutex>

#include "support/system/interrupt.hpp"

namespace brood {
namespace {

class ThreadEvaluator final : public Evaluator {
 public:
  ThreadEvaluator(OpenEpisodeFunction episode, std::size_t metrics, int threads)
      : episode_(std::move(episode)),
        metrics_(metrics),
        limit_(tbb::global_control::max_allowed_parallelism, threads),
        arena_(threads) {}

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    Results results(candidates.size(), scenarios.size(), metrics_);
    std::mutex mutex;
    const auto play_slot = [&](std::size_t slot) {
      throw_if_interrupted();
      const std::size_t candidate = slot / scenarios.size();
      const std::size_t scenario = slot % scenarios.size();
      for (Reading& reading :
           episode_(candidates[candidate], scenarios[scenario], results.at(candidate, scenario))) {
        const std::lock_guard lock(mutex);
        results.add_further(candidate, scenario, std::move(reading));
      }
    };
    // One task an episode: they differ in length, and each outweighs a task's cost many times.
    arena_.execute([&] {
      tbb::parallel_for(std::size_t{0}, candidates.size() * scenarios.size(), play_slot,
                        tbb::simple_partitioner());
    });
    return results;
  }

 private:
  OpenEpisodeFunction episode_;
  std::size_t metrics_;
  tbb::global_control limit_;  // without it, an arena gets no more threads than there are cores
  tbb::task_arena arena_;
};

}  // namespace

int available_threads() { return tbb::info::default_concurrency(); }

std::unique_ptr<Evaluator> thread_evaluator(EpisodeFunction episode, std::size_t metrics,
                                            int threads) {
  return open_thread_evaluator(
      [episode = std::move(episode)](const Genome& genome, Scenario scenario,
                                     std::span<double> row) {
        episode(genome, scenario, row);
        return std::vector<Reading>();
      },
      metrics, threads);
}

std::unique_ptr<Evaluator> open_thread_evaluator(OpenEpisodeFunction episode, std::size_t metrics,
                                                 int threads) {
  return std::make_unique<ThreadEvaluator>(std::move(episode), metrics, threads);
}

}  // namespace brood
