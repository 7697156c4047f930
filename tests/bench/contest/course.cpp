#include "tests/bench/contest/course.hpp"

#include <array>

#include "evolve/backends/threads/thread_evaluator.hpp"
#include "evolve/project/job/ready.hpp"
#include "sim/arenas/arenas.hpp"

namespace brood::contest {
namespace {

constexpr std::int64_t judged_episodes = 2000;

void sphere(const Genome& genome, Scenario /*scenario*/, std::span<double> metrics) {
  constexpr std::array best{200, 800, 300, 900};
  for (std::size_t i = 0; i < best.size(); ++i) {
    metrics[0] += (genome[i] - best[i]) * (genome[i] - best[i]) / 1e6;
  }
}

}  // namespace

Course::Course(std::string_view name, Seed seed) {
  if (name == "sphere") {
    constexpr Trait number = detail::real_trait("x", 0, {0, 1000}, 500, 0, "", "");
    constexpr std::array traits{number, number, number, number};
    const Role role{"sphere", "sphere", traits};
    job_.plan.problem = {GeneSet::of({&role, 1}), {{{.minimize = true}}}, 1};
    evaluator_ = thread_evaluator(sphere, 1, 1);
  } else {
    job_ = ready_job(find_arena(name));
    evaluator_ = stages_.emplace(job_).evaluator(1);
  }
  job_.plan.problem.seed = seed;
}

Results Course::play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) {
  played_ += std::ssize(candidates) * std::ssize(scenarios);
  return evaluator_->play(candidates, scenarios);
}

double Course::loss(const Genome& genome, std::int64_t first, std::int64_t episodes) {
  const Scenarios scenarios(plan().problem.seed, Scenarios::Use::search, plan().problem.levels);
  const Results results = play({&genome, 1}, scenarios.slice(first, episodes));
  double sum = 0;
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    sum -= plan().problem.goal.fitness(results.at(0, episode));
  }
  return sum / static_cast<double>(episodes);
}

double Course::judge(const Genome& genome) const {
  const Scenarios scenarios(0, Scenarios::Use::holdout, plan().problem.levels);
  const Problem& problem = plan().problem;
  return measure(problem, *evaluator_, genome, scenarios, judged_episodes)[score_column(problem)]
      .mean;
}

}  // namespace brood::contest
