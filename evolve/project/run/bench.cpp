#include "evolve/project/run/bench.hpp"

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/project/job/ready.hpp"
#include "support/system/stopwatch.hpp"

namespace brood {

Benchmark run_benchmark(const Arena& arena, std::int64_t episodes, int threads) {
  const Job job = ready_job(arena);
  const PreparedLevels levels(*job.backend);
  const auto count_ticks = [&](EpisodeRecord& episode) {
    episode.metrics = {
        static_cast<double>(levels.play(*episode.genome, episode.scenario).agent_ticks)};
  };
  const std::unique_ptr<WorkerPool> pool = tbb_pool(count_ticks, threads);
  Scheduler scheduler(*pool, std::max<std::int64_t>(usual_window, 16 * threads));
  const Assignment all{shared(ready_champion(arena)), 0, episodes};

  Benchmark benchmark;
  const Stopwatch stopwatch;
  play_assignments(scheduler, {&all, 1}, job.plan.holdout_scenarios(),
                   [&](std::int64_t, const EpisodeRecord& episode) {
                     benchmark.agent_ticks += static_cast<std::int64_t>(episode.metrics[0]);
                   });
  benchmark.seconds = stopwatch.seconds();
  return benchmark;
}

}  // namespace brood
