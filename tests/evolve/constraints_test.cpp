// Targets, limits and ladders, in made-up games whose answers are known.
#include <cmath>

#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// The baseline wins 95% of the time. Only the first two components count.
double chance_to_win(const Genome& genome) {
  return 1 / (1 + std::exp(4.5 - 10 * share(genome, 0) - 5 * share(genome, 1)));
}

void coin_fight(const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
  metrics[0] = luck(genome, scenario) < chance_to_win(genome) ? 1 : 0;
}

void sum_and_product(const Genome& genome, const Scenario& /*scenario*/,
                     std::span<double> metrics) {
  metrics[0] = 100 * (share(genome, 0) + share(genome, 1));
  metrics[1] = 100 * share(genome, 0) * share(genome, 2);
}

}  // namespace

TEST_CASE("A target holds for the mean of episodes that are each won or lost") {
  const double target = GENERATE(0.8, 0.5, 0.2);
  Plan plan = components_plan(6, 1, 100'000, GENERATE(1, 2));
  plan.problem.goal = target_of(target);
  const Member champion = evolve_toy(plan, coin_fight).champion();
  CHECK(chance_to_win(champion.genome) == Approx(target).margin(0.03));
  CHECK(champion.holdout.gain.mean == Approx(0.953 - target).margin(0.1));
  for (std::size_t idle = 2; idle < 6; ++idle) {
    CHECK(champion.genome[idle] == Approx(500).margin(40));
  }
}

TEST_CASE("A target is met where its one gene shows only faintly through the noise") {
  Plan plan = components_plan(1, 1, 20'000, GENERATE(1, 2, 3, 4, 5, 6));
  plan.problem.goal = target_of(0.6);
  const auto fight = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = luck(genome, scenario) < 1 - share(genome, 0) / 2 ? 1 : 0;
  };
  CHECK(evolve_toy(plan, fight).champion().genome[0] == Approx(800).margin(100));
}

TEST_CASE("Failed episodes do not move the mean that a target is judged by") {
  Plan plan = components_plan(4, 2, 2000);
  plan.problem.goal = target_of(100);
  const auto flaky = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    sum_and_product(genome, scenario, metrics);
    if (scenario.seed % 5 == 0) {
      mark_failed(metrics);
    }
  };
  const Comparison result = compare(plan.problem, *toy_scheduler(flaky, 2), {{700, 700, 0, 0}},
                                    plan.holdout_scenarios(), {100, 100})[0];
  CHECK(result.champion[0].mean == Approx(140));
  CHECK(result.baseline[0].mean == Approx(100));
}

TEST_CASE("Of all that meet a target, the one with the fewest changes wins") {
  Plan plan = components_plan(4, 2, 4000);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes"));
  plan.problem.goal = target_of(140);
  const Genome champion = evolve_toy(plan, sum_and_product).champion().genome;
  CHECK(std::min(champion[0], champion[1]) == 500);
  CHECK(std::max(champion[0], champion[1]) == 900);
  CHECK(champion[2] == 500);
  CHECK(champion[3] == 500);

  plan.problem.goal = target_of(100);
  CHECK(evolve_toy(plan, sum_and_product).champion().genome == plan.problem.genes.baseline());
}

TEST_CASE("Several targets are met at once") {
  Plan plan = components_plan(4, 2, 3000);
  plan.problem.goal = target_of(140);
  plan.problem.goal.constraints.push_back(target_of(30, 1).constraints[0]);
  const Scorecard scores = evolve_toy(plan, sum_and_product).champion().holdout.champion;
  CHECK(scores[0].mean == Approx(140).margin(0.5));
  CHECK(scores[1].mean == Approx(30).margin(0.3));
}

TEST_CASE("A target out of reach gets the nearest value that can be reached") {
  Plan plan = components_plan(4, 2, 3000);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes"));
  plan.problem.goal = target_of(500);
  CHECK(evolve_toy(plan, sum_and_product).champion().holdout.champion[0].mean == 200);
}

TEST_CASE("A target is found from a plateau on which every episode ends alike") {
  Plan plan = components_plan(3, 1, 30'000, GENERATE(1, 2, 3));
  plan.problem.goal = target_of(0.5);
  const auto chance = [](const Genome& genome) {
    return std::clamp(5 * (share(genome, 0) + share(genome, 1) - 1.7), 0.0, 1.0);
  };
  const auto fight = [&](const Genome& genome, const Scenario& scenario,
                         std::span<double> metrics) {
    metrics[0] = luck(genome, scenario) < chance(genome) ? 1 : 0;
  };
  CHECK(chance(evolve_toy(plan, fight).champion().genome) == Approx(0.5).margin(0.06));
}

TEST_CASE("A weighted sum is made as large as a limit allows") {
  const double noise = GENERATE(0, 0.5);
  Plan plan = components_plan(3, 3, 20'000);
  plan.problem.goal = {{{{{0, 2}, {1, -2}}}}, {{.metric = 2, .high = 0.6}}};
  const auto load = [](const Genome& genome) {
    return std::pow(share(genome, 0), 2) + 2 * std::pow(share(genome, 1), 2);
  };
  const auto game = [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = share(genome, 0);
    metrics[1] = -share(genome, 1);
    metrics[2] = load(genome) + noise * (luck(genome, scenario) - 0.5);
  };
  const Member champion = evolve_toy(plan, game).champion();
  CHECK(load(champion.genome) <= 0.6);
  // By Lagrange, the most of a + b where a² + 2b² = 0.6 is the root of 0.9.
  CHECK(champion.holdout.champion[3].mean ==
        Approx(2 * std::sqrt(0.9)).margin(0.01 + 0.15 * noise));
}

TEST_CASE("A limit on each level keeps a good mean from hiding a bad level") {
  Plan plan = components_plan(2, 1, 20'000);
  plan.problem.levels = 2;
  plan.problem.goal = target_of(0.5);
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = share(genome, scenario.level) + (scenario.level == 0 ? -0.4 : 0.4);
  };
  CHECK(evolve_toy(plan, game).champion().holdout.champion.by_level[0][0].mean < 0.15);
  for (const std::int32_t level : {0, 1}) {
    plan.problem.goal.constraints.push_back(
        {.low = 0.4, .scope = Scope::of_level(level), .source = Constraint::Source::each_level});
  }
  const Comparison held = evolve_toy(plan, game).champion().holdout;
  CHECK(held.champion.status(plan.problem.goal) == Status::met);
  CHECK(held.champion.by_level[0][0].mean >= 0.4);
  CHECK(held.champion[0].mean == Approx(0.5).margin(0.03));
}

TEST_CASE("A marked gene keeps its order along a ladder, and the others make up for it") {
  Plan plan = components_plan(2, 1, 5000);
  plan.players = 3;
  plan.problem.ladder = {
      {"x", target_of(1.2), 0}, {"y", target_of(1.1), 1}, {"z", target_of(1.6), 2}};
  plan.problem.goal = plan.problem.ladder[0].goal;
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = share(genome, 0) + share(genome, 1) + 0.1 * scenario.player;
  };
  for (Gene& gene : plan.problem.genes.groups[0].genes) {
    gene.trend = Gene::Trend::free;
  }
  const Gene::Trend trend = GENERATE(Gene::Trend::rising, Gene::Trend::falling);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes", "random"));
  plan.problem.genes.groups[0].genes[0].trend = trend;
  const std::vector<Member> members = evolve_toy(plan, game).members;
  const int sign = trend == Gene::Trend::rising ? 1 : -1;
  CHECK(sign * members[0].genome[0] <= sign * members[1].genome[0]);
  CHECK(sign * members[1].genome[0] <= sign * members[2].genome[0]);
  for (const Member& member : members) {
    const bool met =
        member.holdout.champion.status(plan.problem.ladder[member.rung].goal) == Status::met;
    CHECK((met || plan.algorithm->name == "random"));
  }
}

TEST_CASE("The interval of a gain in nearness covers the truth, on either side of the target") {
  const Genome champion{GENERATE(200, 400), 500};
  Plan plan = components_plan(2, 1, 200);
  plan.problem.goal = target_of(0.7);
  const double truth =
      std::abs(chance_to_win({500, 500}) - 0.7) - std::abs(chance_to_win(champion) - 0.7);
  const auto shared_luck = [](const Genome& genome, const Scenario& scenario,
                              std::span<double> metrics) {
    metrics[0] = luck({}, scenario) < chance_to_win(genome) ? 1 : 0;
  };
  const auto scheduler = toy_scheduler(shared_luck, 1);
  int covered = 0;
  for (Seed seed = 0; seed < 200; ++seed) {
    const Estimate gain = compare(plan.problem, *scheduler, {champion},
                                  {seed, Scenarios::Use::holdout, 1}, {500, 500})[0]
                              .gain;
    covered += gain.low() <= truth && truth <= gain.high() ? 1 : 0;
  }
  CHECK(covered >= 181);
  CHECK(covered <= 197);
}

}  // namespace brood::test
