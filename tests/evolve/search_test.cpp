#include <cmath>
#include <map>
#include <set>

#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// A low hill round the baseline, and a higher one far from it.
void two_hills(const Genome& genome, const Scenario& /*scenario*/, std::span<double> metrics) {
  const int near = -std::abs(genome[1] - 10) - std::abs(genome[2] - 10);
  const int far = 20 - 8 * (std::abs(genome[1] - 90) + std::abs(genome[2] - 90));
  metrics[0] = genome[0] == 0 ? near : far;
}

constexpr std::array<std::string_view, 3> toy_ways{"a", "b", "c"};

}  // namespace

TEST_CASE("Breeding climbs a noisy hill, and higher than random search") {
  Plan plan = toy_plan(10'000, GENERATE(1, 2, 3));
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes"));
  const RunResult bred = evolve_toy(plan);
  plan.algorithm = &find_algorithm("random");
  const RunResult drawn = evolve_toy(plan);
  for (const std::int32_t value : bred.champion().genome) {
    CHECK(value == Approx(80).margin(8));
  }
  CHECK(drawn.champion().holdout.gain.above_zero());
  CHECK(bred.champion().holdout.gain.mean > drawn.champion().holdout.gain.mean + 15);
}

TEST_CASE("Without noise, breeding finds the exact best of bounds, small integers and a table") {
  constexpr std::array<std::int32_t, 3> even{34, 33, 33};
  Plan plan = toy_plan(5000, GENERATE(1, 2, 3));
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes"));
  plan.problem.genes =
      genes_of(std::array{detail::integer_trait("top", 0, {0, 1000}, 500, 0, "", ""),
                          detail::integer_trait("flag", 0, {0, 1}, 0, 0, "", ""),
                          detail::integer_trait("small", 0, {0, 3}, 0, 0, "", ""),
                          detail::choice_trait("way", 0, toy_ways, 0, ""),
                          detail::table_trait("odds", 0, toy_ways, even, "")});
  const Genome best{1000, 1, 2, 2, 0, 85, 15};
  const auto nearness = [&](const Genome& genome, const Scenario&, std::span<double> metrics) {
    for (std::size_t i = 0; i < best.size(); ++i) {
      metrics[0] -= std::abs(genome[i] - best[i]);
    }
  };
  CHECK(evolve_toy(plan, nearness).champion().genome == best);
}

TEST_CASE("Breeding spends an allowance where it pays best") {
  Plan plan = toy_plan(4000);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes"));
  plan.problem.genes =
      genes_of(std::array{detail::integer_trait("dear", 0, {0, 10}, 1, 20, "", ""),
                          detail::integer_trait("cheap", 0, {0, 50}, 20, 1, "", ""),
                          detail::integer_trait("idle", 0, {0, 50}, 30, 2, "", "")},
               115);
  const auto worth = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = 30 * genome[0] + genome[1];
  };
  CHECK(evolve_toy(plan, worth).champion().genome == Genome{5, 15, 0});
}

TEST_CASE("CMA-ES follows a narrow valley that lies along no axis") {
  Plan plan = toy_plan(6000, GENERATE(1, 2, 3));
  plan.algorithm = &find_algorithm("cmaes");
  constexpr Trait number =
      detail::integer_trait("x", 0, {0, 1'000'000'000}, 100'000'000, 0, "", "");
  plan.problem.genes = genes_of(std::array{number, number, number, number});
  const auto valley = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = -std::pow(genome[0] / 1e9 - 0.7, 2);
    for (std::size_t i = 1; i < genome.size(); ++i) {
      metrics[0] -= 1e5 * std::pow((genome[i] - genome[i - 1]) / 1e9, 2);
    }
  };
  CHECK(evolve_toy(plan, valley).champion().holdout.champion[0].mean > -1e-10);
}

TEST_CASE("A search that has settled begins again, and finds a choice that lost at first") {
  Plan plan = toy_plan(1000);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes"));
  constexpr Trait number = detail::integer_trait("x", 0, {0, 100}, 10, 0, "", "");
  plan.problem.genes =
      genes_of(std::array{detail::choice_trait("way", 0, toy_ways, 0, ""), number, number});
  CHECK(evolve_toy(plan, two_hills).champion().holdout.champion[0].mean == 0);
  plan.budget = 30'000;
  CHECK(evolve_toy(plan, two_hills).champion().holdout.champion[0].mean == 20);
}

TEST_CASE("A search from earlier champions keeps the best of them, and improves on it") {
  Plan plan = toy_plan(600);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes", "random"));
  const auto peak = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = 60;
    for (const std::int32_t value : genome) {
      metrics[0] -= std::abs(value - 95);
    }
    metrics[0] = std::max(metrics[0], 0.0);
  };
  // Without the starts it falls short. `ga` comes nearest, as it surveys the whole space.
  CHECK(evolve_toy(plan, peak).champion().holdout.champion[0].mean <
        (plan.algorithm->name == "ga" ? 40 : 30));
  plan.problem.starts = {Genome(6, 10), Genome(6, 90)};
  const double from_starts = evolve_toy(plan, peak).champion().holdout.champion[0].mean;
  CHECK(from_starts >= (plan.algorithm->name == "random" ? 30 : 40));
}

// A 95% interval lies above zero in 2.5% of runs, which is 25 of 1,000. Chance passes 35 once
// in 50.
TEST_CASE("When the goal is a coin flip, a gain is claimed in at most 35 runs of 1,000") {
  const auto coin = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = luck(genome, scenario) < 0.5 ? 1 : 0;
  };
  int claims = 0;
  for (Seed seed = 0; seed < 1000; ++seed) {
    claims += evolve_toy(toy_plan(300, seed), coin).champion().holdout.gain.above_zero() ? 1 : 0;
  }
  CHECK(claims <= 35);
}

TEST_CASE("A run keeps to its budget, shares fresh seeds, and holds out others") {
  Plan plan = toy_plan(GENERATE(200, 356, 5003));
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes", "random"));
  plan.problem.starts.resize(GENERATE(std::size_t{0}, most_starts), Genome(6, 20));
  plan.problem.levels = 3;
  plan.holdout_levels = 1;
  std::vector<Scenario> played;
  const RunResult result = evolve_toy(
      plan, [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
        played.push_back(scenario);
        noisy_hill(genome, scenario, metrics);
      });
  CHECK(result.episodes <= plan.budget);
  CHECK(result.episodes >= plan.budget - 1);
  const int sides = result.champion().bred() == plan.problem.genes.baseline() ? 1 : 2;
  REQUIRE(std::ssize(played) == result.episodes + 2 * sides * *plan.holdout);

  std::map<int, int> searched;
  std::for_each(played.begin(), played.begin() + result.episodes, [&](const Scenario& scenario) {
    ++searched[scenario.seed];
    CHECK(scenario.level < 3);
  });
  CHECK(std::all_of(searched.begin(), searched.end(), [](auto uses) { return uses.second > 1; }));
  CHECK(std::none_of(played.begin() + result.episodes, played.end(),
                     [&](const Scenario& scenario) { return searched.contains(scenario.seed); }));
  CHECK(played.back().level == 3);
}

TEST_CASE("A run taken up from any generation, under a larger budget, equals one long run",
          "[slow]") {
  Plan plan = toy_plan(6000);
  plan.algorithm = &find_algorithm(GENERATE("ga", "cmaes", "random"));
  plan.problem.starts.resize(GENERATE(0, 1), Genome(6, 20));
  // With so little noise it settles soon, so that some checkpoints fall between two lines.
  const auto hill = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    noisy_hill(genome, scenario, metrics);
    metrics[0] -= 99.9 * luck(genome, scenario);
  };
  std::vector<Checkpoint> checkpoints;
  bool rested = false;
  Hooks hooks;
  hooks.wants_checkpoint = [] { return true; };
  hooks.save = [&](Checkpoint checkpoint) { checkpoints.push_back(std::move(checkpoint)); };
  hooks.record = [&](const GenerationRecord& record) {
    const bool contest = record.generation.candidates.size() < 10;
    rested = rested || (contest && checkpoints.size() > 1);
  };
  const RunResult brief = evolve_toy(plan, hill, hooks);
  plan.budget = 7000;
  const RunResult whole = evolve_toy(plan, hill);
  CHECK(brief.digest != whole.digest);
  CHECK(rested == (plan.algorithm->name != "random"));
  for (const Checkpoint& checkpoint : checkpoints) {
    CHECK(evolve_toy(plan, hill, {}, checkpoint).digest == whole.digest);
  }
}

TEST_CASE("A run that time ends after any generation equals one of the budget that it reports") {
  Plan plan = toy_plan(most_episodes);
  plan.algorithm = &find_algorithm(GENERATE("ga", "random"));
  for (int generations = 0; generations < 40; ++generations) {
    plan.budget = most_episodes;
    int asked = 0;
    Hooks hooks;
    hooks.has_time_for = [&](std::int64_t) { return asked++ < generations; };
    const RunResult timed = evolve_toy(plan, noisy_hill, hooks);
    plan.budget = timed.budget;
    CHECK(evolve_toy(plan).digest == timed.digest);
  }
}

TEST_CASE("A game's seeds show nothing of whether they are held out") {
  const Scenarios scenarios(9, GENERATE(Scenarios::Use::search, Scenarios::Use::holdout), 1);
  std::array<int, 20> remainders{};
  for (const Scenario& scenario : scenarios.slice(0, 20'000)) {
    ++remainders.at(disguised(scenario.seed) % remainders.size());
    REQUIRE(disguised(disguised(scenario.seed)) == scenario.seed);
  }
  for (const int count : remainders) {
    CHECK(count == Approx(1000).margin(130));
  }
}

TEST_CASE("Trials take the levels in turn, and never repeat a seed") {
  const Scenarios scenarios(9, Scenarios::Use::search, 3);
  std::set<std::int32_t> seeds;
  for (const Scenario& scenario : scenarios.slice(0, 200'000)) {
    seeds.insert(scenario.seed);
  }
  CHECK(seeds.size() == 200'000);
  CHECK(*seeds.begin() >= 0);
  CHECK(scenarios.at(7).level == 1);
}

}  // namespace brood::test
