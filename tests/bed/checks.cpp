#include "tests/bed/checks.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "tests/bed/odds.hpp"

namespace brood::test {

Problem even_levels(std::int32_t levels) {
  Problem problem{.genes = {}, .goal = {{}}, .metrics = 1, .levels = levels};
  for (std::int32_t level = 0; level < levels; ++level) {
    problem.goal.constraints.push_back(
        {0, 0.5, 0.5, 0.03, Scope::of_level(level), Constraint::Source::each_level});
  }
  return problem;
}

Check check_rates(const std::vector<double>& rates, Seed seed) {
  const auto levels = static_cast<std::int32_t>(rates.size());
  SimulatedPool pool(1, [&](EpisodeRecord& episode) {
    episode.metrics = {Dice(episode.scenario.seed, 0).chance(rates[episode.scenario.level]) ? 1.0
                                                                                            : 0};
    return 1.0;
  });
  Scheduler scheduler(pool);
  return check_goal(even_levels(levels), scheduler, {}, {seed, Scenarios::Use::holdout, levels},
                    check_episodes_an_aim * levels);
}

CheckTrials try_checks(const std::vector<double>& rates, int runs) {
  std::vector<Status> statuses(runs);
  std::vector<std::int64_t> episodes(runs);
  tbb::parallel_for(0, runs, [&](int run) {
    const Check check = check_rates(rates, run + 1);
    statuses[run] = check.status();
    episodes[run] = check.episodes;
  });
  std::sort(episodes.begin(), episodes.end());
  return {static_cast<int>(std::count(statuses.begin(), statuses.end(), Status::missed)),
          static_cast<int>(std::count(statuses.begin(), statuses.end(), Status::met)),
          episodes[runs / 2]};
}

}  // namespace brood::test
