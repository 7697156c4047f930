// The search by a model, held against true means: in the test bed, and in games made for one point.
#include <cmath>

#include "evolve/tuner/model/aim.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "support/document/toml.hpp"
#include "tests/bed/trials.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

using Cause = Shortfall::Cause;

Plan plan_for(const std::string& genes, std::size_t metrics, const Goal& goal,
              std::int64_t budget) {
  Plan plan = toy_plan(budget);
  plan.problem = {read_declarations(parse_toml(genes, "genes")), goal, metrics, 1};
  plan.algorithm = &find_algorithm("model");
  return plan;
}

/// Whole numbers from 0 to 100 that begin at 50.
std::string percentages(int count) {
  std::string genes;
  for (int gene = 0; gene < count; ++gene) {
    genes += "g" + std::to_string(gene) + " = {min = 0, max = 100}\n";
  }
  return genes;
}

/// Its metrics are the sum of the first two genes, and twice that, with a little noise.
void noisy_sum(const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
  for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
    metrics[metric] = static_cast<double>(metric + 1) * (genome[0] + genome[1]) +
                      4 * (luck(genome, scenario) - 0.5);
  }
}

std::size_t changes_in(const Plan& plan, const Genome& genome) {
  return plan.problem.genes.changed_in(genome).size();
}

Shortfall shortfall_in(const Plan& plan) {
  const Member champion = evolve_toy(plan, noisy_sum).champion();
  REQUIRE_FALSE(champion.advice.shortfalls.empty());
  return champion.advice.shortfalls[0];
}

}  // namespace

TEST_CASE("Each game of the test bed plays as its true means say") {
  for (const std::vector<BedGame>& half :
       {setting_games(), judging_games(), setting_maxima(), judging_maxima()}) {
    for (const BedGame& game : half) {
      const BedJob job(game);
      Random random(1, 0);
      for (const Genome& genome : {job.genes().baseline(), random_genome(job.genes(), random)}) {
        std::vector<RunningStats> means(std::max<std::size_t>(game.targets.size(), 1));
        for (std::int32_t seed = 0; seed < 4000; ++seed) {
          std::vector<double> metrics(game.metrics);
          job.play(genome, seed, seed, metrics);
          for (std::size_t metric = 0; metric < means.size(); ++metric) {
            means[metric].add(metrics[metric]);
          }
        }
        for (std::size_t metric = 0; metric < means.size(); ++metric) {
          CAPTURE(game.name, metric);
          CHECK(means[metric].mean() ==
                Approx(job.mean(genome, metric))
                    .margin(0.001 + 4 * std::sqrt(means[metric].variance() / 4000)));
        }
      }
    }
  }
}

TEST_CASE("Targets are met with 2,000 episodes, by few genes and with true claims") {
  Trials all;
  for (const BedGame& game : setting_games()) {
    const BedJob job(game);
    all.add(try_seeds(job, job.plan(2000, 1), 6));
  }
  CHECK(all.runs == 72);
  CHECK(all.landed >= 65);
  CHECK(all.genes_moved <= 2 * all.runs);
  CHECK(all.moved_idle <= 2);
  CHECK(all.false_met + all.false_missed + all.false_safe + all.false_matters <= 2);
  CHECK(2 * all.live_genes_found > all.live_genes);
  CHECK(all.safe_ranges > 4 * all.runs);
  CHECK(all.alternatives > all.runs / 2);
  CHECK(all.alternatives_covered >= all.alternatives * 9 / 10);
}

TEST_CASE("Estimated safe ranges hold in a game that is far steeper than the model expects") {
  const BedJob job = bed_job("towers");
  const Trials trials = try_seeds(job, job.plan(500, 1), 20);
  CHECK(trials.safe_ranges > 40);
  CHECK(trials.false_safe <= 1);
}

TEST_CASE("With no fixed budget, a run stops once its target is shown to be met") {
  const BedJob job = bed_job(GENERATE("brawl", "siege", "artillery"));
  const Trials trials = try_seeds(job, job.plan(std::nullopt, 1), 2);
  CAPTURE(job.game().name);
  CHECK(trials.met == 2);
  CHECK(trials.landed == 2);
  CHECK(std::ranges::max(trials.episodes) < 50'000);
}

TEST_CASE("With no fixed budget, a run ends even if its best answer lies on the tolerance's edge") {
  Plan plan =
      plan_for("level = {min = 0, max = 10, default = 2}", 1, target_of(0.53), usual_budget);
  plan.stops_early = true;
  plan.holdout.reset();
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = luck(genome, scenario) < genome[0] / 10.0 ? 1 : 0;
  };
  const RunResult result = evolve_toy(plan, game);
  CHECK(result.champion().genome[0] == 5);
  CHECK(result.episodes < 40'000);
}

TEST_CASE("With no fixed budget, a status is not settled before a rare outcome could come up") {
  const bool limited = GENERATE(false, true);
  const Goal goal = limited ? Goal{{}, {{.high = 12}}} : Goal{{}, {{0, 20, 20, 1}}};
  Plan plan = plan_for("x = {min = 8, max = 1000, default = 8}", 1, goal, usual_budget);
  plan.stops_early = true;
  plan.holdout.reset();
  const double rare = limited ? 300 : 150;
  const auto game = [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = genome[0] + (luck({}, scenario) < 0.02 ? rare : 0);
  };
  for (plan.problem.seed = 1; plan.problem.seed <= 4; ++plan.problem.seed) {
    const Member champion = evolve_toy(plan, game).champion();
    const double truth = champion.genome[0] + 0.02 * rare;
    const Interval band = goal.constraints[0].band();
    CAPTURE(limited, plan.problem.seed, truth);
    CHECK(champion.holdout.champion.status(goal) !=
          (truth >= band.low && truth <= band.high ? Status::missed : Status::met));
  }
}

TEST_CASE("A small game whose chance did not show at first is searched once it has") {
  Plan plan = plan_for("k = {min = 7, max = 9, default = 9}", 1, target_of(0.7), usual_budget);
  plan.stops_early = true;
  plan.holdout = 1000;
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = luck({}, scenario) < genome[0] / 10.0 ? 1 : 0;
  };
  for (plan.problem.seed = 1; plan.problem.seed <= 8; ++plan.problem.seed) {
    CHECK(evolve_toy(plan, game).champion().genome[0] == 7);
  }
}

TEST_CASE("A small game in which only one setting has chance is not called out of reach") {
  Plan plan =
      plan_for("health = {min = 1, max = 10, default = 3}", 1, target_of(0.75), usual_budget);
  plan.stops_early = true;
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = genome[0] < 5 || (genome[0] == 5 && luck({}, scenario) < 0.75) ? 1 : 0;
  };
  for (plan.problem.seed = 1; plan.problem.seed <= 6; ++plan.problem.seed) {
    CHECK(evolve_toy(plan, game).champion().genome[0] == 5);
  }
}

TEST_CASE("A limit on a very rare event is kept as it is written") {
  const auto odds = [](const Genome& genome) { return sigmoid(-2 - genome[0] / 10.0); };
  Plan plan = plan_for("x = {min = 0, max = 100, default = 0}", 2,
                       {.constraints = {{.metric = 1, .high = 0.0002}}}, 60'000);
  const auto game = [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = luck({}, scenario) - genome[0] / 20.0;
    metrics[1] = luck(genome, scenario) < odds(genome) ? 1 : 0;
  };
  CHECK(odds(evolve_toy(plan, game).champion().genome) < 0.0002);
}

TEST_CASE("With no free gene, a run with no fixed budget ends at once") {
  Plan plan = plan_for("a = 1\nb = 2", 1, target_of(180), usual_budget);
  plan.stops_early = true;
  CHECK(evolve_toy(plan, noisy_sum).episodes < 100);
  CHECK(shortfall_in(plan).cause == Cause::no_setting);
}

TEST_CASE("Each rung meets every level, even if there are more than a batch has episodes") {
  Plan plan = plan_for(percentages(2), 1, target_of(60), 600);
  plan.problem.levels = 64;
  plan.problem.ladder = {{"easy", target_of(60)}, {"hard", target_of(100)}};
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = genome[0] + scenario.level / 2.0;
  };
  const std::vector<Member> rungs = evolve_toy(plan, game).members;
  CHECK(rungs[0].genome[0] + 15.75 == Approx(60).margin(1.8));
  CHECK(rungs[1].genome[0] + 15.75 == Approx(100).margin(3));
}

TEST_CASE("Of 200 genes, only one that matters is moved") {
  const Plan plan = plan_for(percentages(200), 1, target_of(130), 1500);
  const Genome champion = evolve_toy(plan, noisy_sum).champion().genome;
  CHECK(champion[0] + champion[1] == Approx(130).margin(3.9));
  CHECK(changes_in(plan, champion) == 1);
}

TEST_CASE("Values are as round as the tolerance allows, and the other way is offered") {
  const Plan plan = plan_for(percentages(4), 1, {{}, {{0, 131, 131, 5}}}, 1500);
  const Member champion = evolve_toy(plan, noisy_sum).champion();
  CHECK(std::max(champion.genome[0], champion.genome[1]) == 80);
  REQUIRE(champion.advice.alternatives.size() == 1);
  const auto& [genome, estimates] = champion.advice.alternatives[0];
  CHECK(genome == Genome{champion.genome[1], champion.genome[0], 50, 50});
  CHECK(estimates.at(0).mean == Approx(130).margin(1));
}

TEST_CASE("No more genes change than max_changes allows, whatever the goal") {
  Plan plan = plan_for(percentages(4), 1, GENERATE(target_of(180), Goal()), 1500);
  plan.problem.goal.max_changes = 1;
  plan.problem.starts = {{90, 90, 10, 10}};
  const Genome champion = evolve_toy(plan, noisy_sum).champion().genome;
  CHECK(changes_in(plan, champion) == 1);
  CHECK(champion[0] + champion[1] == 150);
}

TEST_CASE("Once the strong genes are at their bounds, a weak one closes the gap") {
  const auto rate = [](Values genes) {
    return 0.9 - 0.32 * (genes[0] + genes[1]) - 0.12 * genes[2];
  };
  const BedJob job(
      {.name = "two strong genes and a weak one",
       .difficulty = "the strong genes fall short",
       .genes = "a = {min = 0.0, max = 1.0, default = 0.2}\n"
                "b = {min = 0.0, max = 1.0, default = 0.2}\n"
                "c = {min = 0.0, max = 1.0, default = 0.1}\n",
       .idle_genes = 2,
       .targets = {0.16},
       .play = [&](Values genes, Dice& dice,
                   std::span<double> metrics) { metrics[0] = dice.chance(rate(genes)) ? 1 : 0; },
       .mean = [&](Values genes, std::size_t) { return rate(genes); }});
  // One run in five lands if the weak genes move no farther than usual.
  CHECK(try_seeds(job, job.plan(2000, 1), 40).landed >= 28);
}

TEST_CASE("From the top of a hill that is too low, a search finds the other one and lands on it") {
  const BedJob job = bed_job("artillery");
  const Trials trials = try_seeds(job, job.plan(2000, 1), 20);
  CHECK(trials.landed >= 15);
  CHECK(trials.moved_idle <= 2);
}

TEST_CASE("Beside a ridge that is narrower than its screens, a search narrows them and lands") {
  const BedJob job = bed_job("leap");
  const Trials trials = try_seeds(job, job.plan(2000, 1), 20);
  CHECK(trials.landed >= 17);
  CHECK(trials.false_safe <= 1);
}

TEST_CASE("A bump that is only chance moves no idle gene") {
  BedGame game = bed_job("siege").game();
  game.metrics = 1;
  game.mean = [](Values, std::size_t) { return 0.3; };
  game.play = [](Values, Dice& dice, std::span<double> metrics) {
    metrics[0] = dice.chance(0.3) ? 1 : 0;
  };
  const BedJob job(game);
  CHECK(try_seeds(job, job.plan(6000, 1), 20).genes_moved <= 2);
}

TEST_CASE("A target on a cliff in a corner of the ranges is found by halving") {
  const auto height = [](Values genes) { return 1000 * std::max(genes[0] + genes[1] - 1.9, 0.0); };
  const BedJob job(
      {.name = "cliff",
       .difficulty = "flat but for one corner",
       .genes =
           "x = {min = 0.0, max = 1.0, default = 0.2}\ny = {min = 0.0, max = 1.0, default = 0.2}\n",
       .targets = {30},
       .play = [&](Values genes, Dice&, std::span<double> metrics) { metrics[0] = height(genes); },
       .mean = [&](Values genes, std::size_t) { return height(genes); },
       .within = 0.9});
  CHECK(try_seeds(job, job.plan(2000, 1), 20).landed >= 19);
}

TEST_CASE("A target that is missed has its cause") {
  Plan plan = plan_for(percentages(3), 2, target_of(180), 1500);
  SECTION("the ranges") {
    plan.problem.goal = target_of(300);
    const Shortfall shortfall = shortfall_in(plan);
    CHECK(shortfall.cause == Cause::ranges);
    CHECK_THAT(shortfall.genes, Catch::UnorderedEquals(Names{"g0", "g1"}));
    CHECK(shortfall.values == std::vector{100, 100});
  }
  SECTION("a step") {
    plan = plan_for("hits = {min = 0, max = 5}\nfixed = 0", 1, {{}, {{0, 3.5, 3.5, 0.1}}}, 6000);
    const Shortfall shortfall = shortfall_in(plan);
    CHECK(shortfall.cause == Cause::step);
    CHECK(shortfall.values == std::vector{3, 4});
  }
  SECTION("another aim") {
    plan.problem.goal.constraints.push_back(target_of(100, 1).constraints[0]);
    const Shortfall shortfall = shortfall_in(plan);
    CHECK(shortfall.cause == Cause::conflict);
    CHECK(shortfall.rival == 1);
  }
  SECTION("max_changes") {
    plan.problem.goal.max_changes = 1;
    CHECK(shortfall_in(plan).cause == Cause::max_changes);
  }
  SECTION("max_changes, where two aims would agree without it") {
    plan.problem.goal = target_of(130);
    plan.problem.goal.constraints.push_back(target_of(80, 1).constraints[0]);
    plan.problem.goal.max_changes = 1;
    const auto apart = [](const Genome& genome, const Scenario& scenario,
                          std::span<double> metrics) {
      noisy_sum(genome, scenario, metrics);
      metrics[1] = metrics[0] - genome[0] - genome[1] + genome[2];
    };
    CHECK(evolve_toy(plan, apart).champion().advice.shortfalls.at(0).cause == Cause::max_changes);
  }
  SECTION("the allowance") {
    plan = plan_for("a = {min = 0, max = 100, cost = 1}\nb = {min = 0, max = 100, cost = 1}", 1,
                    target_of(180), 1500);
    CHECK(shortfall_in(plan).cause == Cause::allowance);
  }
  SECTION("the allowance, far from the target, among many genes and beside an objective") {
    std::string genes;
    for (int gene = 0; gene < 10; ++gene) {
      genes += "g" + std::to_string(gene) + " = {min = 0, max = 10, default = 3, cost = 1}\n";
    }
    plan = plan_for(genes, 2, target_of(60), 12'000);
    plan.problem.goal.objectives.assign(GENERATE(0, 1), {{{1}}});
    const auto sum = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
      metrics[0] = metrics[1] =
          std::accumulate(genome.begin(), genome.end(), luck(genome, scenario));
    };
    CHECK(evolve_toy(plan, sum).champion().advice.shortfalls.at(0).cause == Cause::allowance);
  }
  SECTION("a metric that no gene moves, beside one that they do") {
    plan.problem.goal.constraints.push_back(target_of(20, 1).constraints[0]);
    const auto half_dead = [](const Genome& genome, const Scenario& scenario,
                              std::span<double> metrics) {
      noisy_sum(genome, scenario, metrics);
      metrics[1] = luck(genome, scenario);
    };
    CHECK(evolve_toy(plan, half_dead).champion().advice.shortfalls.back().cause ==
          Cause::no_effect);
  }
  SECTION("genes that the game ignores") {
    plan = plan_for("a = 1\nb = 2\n" + percentages(3), 1, target_of(180), 1500);
    CHECK(shortfall_in(plan).cause == Cause::no_effect);
  }
}

TEST_CASE(
    "The rungs of a ladder differ in few genes, each in order, and share those marked the same") {
  Plan plan = plan_for("a = {min = 0, max = 100, ladder = 'same'}\n" + percentages(5), 1,
                       target_of(120), 1000);
  plan.problem.ladder = {
      {"easy", target_of(120)}, {"normal", target_of(150)}, {"hard", target_of(180)}};
  const std::vector<Member> rungs = evolve_toy(plan, noisy_sum).members;
  for (const Member& rung : rungs) {
    CHECK(rung.holdout.champion.status(plan.problem.ladder[rung.rung].goal) == Status::met);
    CHECK(rung.genome[0] == rungs[0].genome[0]);
    CHECK(changes_in(plan, rung.genome) <= 2);
  }
}

TEST_CASE("A target that needs many delicate genes at once is reached by breeding") {
  // Each default lies on a narrow ridge, and the only way up is along all of them.
  const auto height = [](const Genome& genome) {
    double sum = 0;
    for (std::size_t gene = 0; gene < 12; ++gene) {
      sum += 10 * std::exp(-std::pow((genome[gene] - (gene % 2 == 0 ? 70 : 30)) / 20.0, 2));
    }
    return sum;
  };
  const auto game = [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = height(genome) + 20 * (luck(genome, scenario) - 0.5);
  };
  Plan plan = plan_for(percentages(16), 1, target_of(112), 8000);
  plan.problem.seed = GENERATE(1, 2, 3);
  CHECK(height(evolve_toy(plan, game).champion().genome) == Approx(112).margin(3.36));
}

TEST_CASE("To the model, always winning is as far off as never losing") {
  const ResponseScale rate{.rate = true};
  const auto band_of = [&](const Constraint& limit) {
    return Aim(limit, rate, 1000, GaussianProcess({}, 0, rate, {}, {})).band;
  };
  CHECK(band_of({.low = 1}).low == Approx(-band_of({.high = 0}).high));
  CHECK(band_of({.low = 1}).low < 10);
}

TEST_CASE("Two episodes that both lack a metric are no sign of chance") {
  const Goal goal{.constraints = {{.metric = 1, .low = 0}}};
  CHECK(goal.sees_alike(std::vector{1.0, no_value}, std::vector{1.0, no_value}));
  CHECK_FALSE(goal.sees_alike(std::vector{1.0, no_value}, std::vector{1.0, 2.0}));
}

}  // namespace brood::test
