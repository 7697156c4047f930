// Playing a game that is a plain function.
#pragma once

#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"

namespace brood::test {

/// It fills in metrics that begin at 0.
using EpisodeFunction =
    std::function<void(const Genome&, const Scenario&, std::span<double> metrics)>;

inline std::unique_ptr<WorkerPool> toy_pool(EpisodeFunction play, std::size_t metrics,
                                            int threads = 1) {
  return tbb_pool(
      [play = std::move(play), metrics](EpisodeRecord& episode) {
        episode.metrics.assign(metrics, 0);
        play(*episode.genome, episode.scenario, episode.metrics);
      },
      threads);
}

/// A scheduler that owns its pool.
inline std::shared_ptr<Scheduler> scheduler_on(std::unique_ptr<WorkerPool> pool) {
  const std::shared_ptr<WorkerPool> kept = std::move(pool);
  return {new Scheduler(*kept), [kept](const Scheduler* scheduler) { delete scheduler; }};
}

inline std::shared_ptr<Scheduler> toy_scheduler(EpisodeFunction play, std::size_t metrics) {
  return scheduler_on(toy_pool(std::move(play), metrics));
}

}  // namespace brood::test
