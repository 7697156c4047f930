#include "evolve/tuner/loop/concurrency.hpp"

#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "evolve/tuner/loop/evolution.hpp"

namespace brood {

double expected_concurrency(Plan plan, int workers) {
  // Every search has episodes for so few at nearly all times.
  constexpr int always_busy = 8;
  constexpr std::int64_t most_imagined = 20'000;
  if (workers <= always_busy) {
    return workers;
  }
  plan.stops_early = false;
  if (const std::int64_t shrink = plan.budget / most_imagined; shrink > 1) {
    plan.budget /= shrink;
  }
  plan.holdout =
      plan.holdout ? std::optional(std::min(*plan.holdout, most_imagined)) : std::nullopt;
  plan.explain =
      plan.explain ? std::optional(std::min(*plan.explain, most_imagined)) : std::nullopt;
  SimulatedPool pool(workers, [&](EpisodeRecord& episode) {
    Random random(plan.problem.seed, episode.id);
    episode.metrics.assign(plan.problem.metrics, random.below(1000));
    return 1.0;
  });
  evolve(plan, pool);
  return pool.mean_busy();
}

}  // namespace brood
