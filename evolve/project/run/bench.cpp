#include "evolve/project/run/bench.hpp"

#include <algorithm>
#include <chrono>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/backends/threads/thread_evaluator.hpp"
#include "evolve/project/job/ready.hpp"

namespace brood {

Benchmark run_benchmark(const Arena& arena, std::int64_t episodes, int threads) {
  const Job job = ready_job(arena);
  const PreparedLevels stages(job);
  const std::vector<Genome> champion{ready_champion(arena)};
  const Scenarios scenarios = job.plan.holdout_scenarios();
  const auto count_ticks = [&](const Genome& genome, Scenario scenario, std::span<double> metrics) {
    metrics[0] = static_cast<double>(stages.play(genome, scenario).agent_ticks);
  };
  const std::unique_ptr<Evaluator> evaluator = thread_evaluator(count_ticks, 1, threads);

  Benchmark benchmark;
  const auto start = std::chrono::steady_clock::now();
  for (std::int64_t first = 0; first < episodes; first += largest_batch) {
    const Results results = evaluator->play(
        champion, scenarios.slice(first, std::min(largest_batch, episodes - first)));
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      benchmark.agent_ticks += static_cast<std::int64_t>(results.at(0, episode)[0]);
    }
  }
  benchmark.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return benchmark;
}

}  // namespace brood
