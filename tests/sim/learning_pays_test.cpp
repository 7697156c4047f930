// Each on held-out seeds, with the interval of the difference above zero.
#include "evolve/project/job/ready.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/bed/ideas.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// What the baseline gains in a metric over the same personality with some `traits` changed.
Estimate gain_over(const std::string& arena, const std::string& traits, std::string_view metric) {
  const Experiment other(arena, traits);
  Problem problem = other.job().plan.problem;
  problem.goal.objectives = {
      {.terms = {{index_of_name(other.job().metric_names(), metric, "metric")}}, .minimize = true}};
  return compare(problem, *scheduler_for(other.job()), {other.genome()},
                 other.job().plan.holdout_scenarios(), {1000, 1000})[0]
      .gain;
}

}  // namespace

TEST_CASE("Taking any of its arena's ideas out of a stored champion costs score", "[slow]") {
  const Arena& arena = all_arenas()[GENERATE(range<std::size_t>(0, all_arenas().size()))];
  const Job job = ready_job(arena);
  const Genome champion = ready_champion(arena);
  for (const Idea& idea : ideas_of(arena)) {
    for (const Withheld& way : idea.without) {
      CAPTURE(arena.name, idea.name);
      Problem problem = job.plan.problem;
      problem.rungs_baseline = way.from(job.genes(), champion);
      CHECK(compare(problem, *scheduler_for(job), {champion}, job.plan.holdout_scenarios(),
                    {4000, 4000})[0]
                .gain.above_zero());
    }
  }
}

TEST_CASE("Regional memory gathers more than none") {
  CHECK(gain_over("forage", "memory = 0", "crystals").above_zero());
}

TEST_CASE("Learning the player's dodges hits more than not") {
  const std::string unlearning = "leader.dodge_memory = 0\nfollower.dodge_memory = 0";
  CHECK(gain_over("squad", unlearning, "hits").above_zero());
  CHECK(gain_over("squad", unlearning, "accuracy").above_zero());
}

TEST_CASE("Aliens that breed in the world end fitter than they began, and selection is why",
          "[slow]") {
  const Experiment breeding("forage", "");
  CHECK(breeding.measure("fitness_gain", 1000).above_zero());
  CHECK(breeding.measure("digestion_gain", 1000).above_zero());
  CHECK(gain_over("forage", "rivals = 1", "fitness_gain").above_zero());
  CHECK(gain_over("forage", "rivals = 1", "digestion_gain").above_zero());
}

}  // namespace brood::test
