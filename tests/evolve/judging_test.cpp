// What is handed over once the champions are measured, and what the measuring may cost.
#include "evolve/tuner/loop/judging.hpp"

#include "tests/support/known_games.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// Each metric is its own component's share, with a little noise.
void noisy_components(const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    metrics[i] = share(genome, i) + 0.01 * bell(genome, scenario);
  }
}

std::vector<Genome> handed_over(const Plan& plan, const std::vector<std::vector<Genome>>& bred) {
  std::vector<Genome> genomes;
  for (const Member& member :
       judge_members(plan, *toy_scheduler(noisy_components, plan.problem.metrics), bred)) {
    genomes.push_back(member.genome);
  }
  return genomes;
}

const Algorithm* algorithm_for(Yield yield) {
  const auto all = all_algorithms();
  return &*std::find_if(all.begin(), all.end(),
                        [&](const Algorithm& one) { return one.yield == yield; });
}

}  // namespace

TEST_CASE("A rung gives way to a better baseline, unless that breaks the ladder's order") {
  Plan plan = components_plan(1, 1, 1000);
  plan.problem.ladder = {{"easy", target_of(0.45)}, {"hard", target_of(0.55)}};
  plan.problem.goal = plan.problem.ladder[0].goal;
  CHECK(handed_over(plan, {{{440}}, {{900}}}) == std::vector<Genome>{{440}, {500}});

  plan.problem.genes.groups[0].genes[0].trend = Gene::Trend::rising;
  CHECK(handed_over(plan, {{{100}}, {{440}}}) == std::vector<Genome>{{500}, {500}});
  plan.problem.ladder[1].goal = target_of(0.4);
  CHECK(handed_over(plan, {{{100}}, {{400}}}) == std::vector<Genome>{{100}, {400}});
}

TEST_CASE("A roster's leader is no worse than the baseline, and its other members stay") {
  Plan plan = components_plan(1, 1, 1000);
  plan.algorithm = algorithm_for(Yield::roster);
  CHECK(handed_over(plan, {{{300}, {700}}}) == std::vector<Genome>{{700}, {300}});
  CHECK(handed_over(plan, {{{300}, {400}}}) == std::vector<Genome>{{500}, {300}});
}

TEST_CASE("A front drops those whom the baseline beats in every objective") {
  Plan plan = components_plan(2, 2, 1000);
  plan.algorithm = algorithm_for(Yield::front);
  plan.problem.goal.objectives.push_back({{{1, 1}}});
  CHECK(handed_over(plan, {{{900, 100}, {400, 400}, {100, 900}}}) ==
        std::vector<Genome>{{900, 100}, {100, 900}});
  CHECK(handed_over(plan, {{{400, 400}}}) == std::vector<Genome>{{500, 500}});
}

TEST_CASE("In a game of chance, a few equal episodes do not make a metric exact") {
  Plan plan = components_plan(1, 2, 1000);
  plan.problem.goal.constraints = {{.metric = 1, .low = 99}};
  const auto status_after = [&](std::int64_t episodes, double noise) {
    const auto play = [&](const Genome& genome, const Scenario& scenario,
                          std::span<double> metrics) {
      metrics[0] = noise * bell(genome, scenario);
      metrics[1] = 100;
    };
    return measure(plan.problem, *toy_scheduler(play, 2), {500}, plan.holdout_scenarios(), episodes)
        .status(plan.problem.goal);
  };
  CHECK(status_after(30, 1) == Status::unsure);
  CHECK(status_after(300, 1) == Status::met);
  CHECK(status_after(30, 0) == Status::met);
}

TEST_CASE("Left unset, the holdout and the study add at most half of any job's budget") {
  Plan plan = components_plan(2, 2, GENERATE(200, 500, 3'000, 100'000, 10'000'000));
  plan.holdout.reset();
  plan.explain.reset();
  plan.problem.levels = GENERATE(1, 7);
  plan.holdout_levels = GENERATE(0, 2);
  const std::string kind = GENERATE("maximize", "target", "limit", "ladder", "roster", "arms race");
  CAPTURE(plan.budget, plan.problem.levels, plan.holdout_levels, kind);
  if (kind == "target" || kind == "ladder") {
    plan.problem.goal = target_of(0.5);
  }
  if (kind == "limit") {
    plan.problem.goal.constraints = {{.metric = 1, .high = 0.6}};
  } else if (kind == "ladder") {
    plan.problem.ladder = {{"easy", target_of(0.5)}, {"hard", target_of(0.2)}};
  } else if (kind == "roster") {
    plan.algorithm = algorithm_for(Yield::roster);
  } else if (kind == "arms race") {
    plan.rivalry = Rivalry{plan.problem.genes};
  }
  const Cost cost = plan.cost();
  CHECK(cost.holdout + cost.study + smoke_test_episodes <= cost.search / 2);
  if (kind == "target" && plan.holdout_levels == 0) {
    CHECK(2 * plan.allotment(plan.rungs()[0]).holdout.champion > cost.holdout + cost.study);
  }
}

}  // namespace brood::test
