#include "tests/bench/contest/course.hpp"

#include <array>

#include "brood/detail/trait_rows.hpp"
#include "evolve/project/job/ready.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::contest {
namespace {

constexpr std::int64_t judged_episodes = 2000;

void sphere(const Genome& genome, const Scenario& /*scenario*/, std::span<double> metrics) {
  constexpr std::array best{200, 800, 300, 900};
  for (std::size_t i = 0; i < best.size(); ++i) {
    metrics[0] += (genome[i] - best[i]) * (genome[i] - best[i]) / 1e6;
  }
}

bool is_arena(std::string_view name) {
  const Names names = names_of(all_arenas());
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

Course::Course(std::string_view name, Seed seed) {
  if (name == "sphere") {
    constexpr Trait number = detail::real_trait("x", 0, {0, 1000}, 500, 0, "", "");
    constexpr std::array traits{number, number, number, number};
    const Role role{"sphere", "sphere", traits};
    job_.plan.problem = {GeneSet::of({&role, 1}), {{{.minimize = true}}}, 1};
    pool_ = test::toy_pool(sphere, 1);
  } else if (!is_arena(name)) {
    game_ = test::bed_job(name);
    job_.plan = game_->plan(usual_budget, seed);
    pool_ = game_->pool();
  } else {
    job_ = ready_job(find_arena(name));
    pool_ = job_.backend->start(job_.plan, {}, log_);
  }
  job_.plan.problem.seed = seed;
  scheduler_ = std::make_unique<Scheduler>(*pool_);
}

double Course::loss(const Genome& genome, std::int64_t first, std::int64_t episodes) {
  const Scenarios scenarios(plan().problem.seed, Scenarios::Use::search, plan().problem.levels);
  const std::array assignments{Assignment{shared(genome), first, first + episodes}};
  double sum = 0;
  play_assignments(*scheduler_, assignments, scenarios,
                   [&](std::int64_t, const EpisodeRecord& episode) {
                     sum -= plan().problem.goal.fitness(episode.metrics);
                   });
  played_ += episodes;
  return sum / static_cast<double>(episodes);
}

double Course::judge(const Genome& genome) const {
  if (game_) {
    return game_->mean(genome);
  }
  const Scenarios scenarios(0, Scenarios::Use::holdout, plan().problem.levels);
  const Problem& problem = plan().problem;
  Scheduler scheduler(*pool_);
  return measure(problem, scheduler, genome, scenarios, judged_episodes)[score_column(problem)]
      .mean;
}

}  // namespace brood::contest
