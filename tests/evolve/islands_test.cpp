#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "evolve/tuner/search/islands/crossover.hpp"
#include "evolve/tuner/search/islands/fitness_shaping.hpp"
#include "tests/bed/scores.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// The true means of the champions of seeds 1 to `runs`, the lowest first.
std::vector<double> true_means(const BedJob& job, std::optional<std::int64_t> budget, int runs) {
  std::vector<double> means;
  for (int seed = 1; seed <= runs; ++seed) {
    Plan plan = job.plan(budget, seed);
    plan.explain = 0;
    means.push_back(job.mean(job.run(plan).champion().genome));
  }
  std::sort(means.begin(), means.end());
  return means;
}

/// `fitnesses` are in the order in which the blocks ask.
BlockScores scores_of(Blocks::Layout layout, const std::vector<double>& fitnesses) {
  Blocks blocks(std::vector<Genome>(layout.genomes), layout, 0);
  for (const double fitness : fitnesses) {
    blocks.tell(fitness);
  }
  return blocks.scores();
}

}  // namespace

TEST_CASE("A block shares its scenarios, and the next one has others") {
  const Scenarios scenarios(1, Scenarios::Use::search, 1);
  Blocks blocks({{10}, {11}, {12}, {13}}, {4, 2, 2}, 5);
  for (const auto& [value, number] :
       {std::pair(10, 5), {11, 5}, {10, 6}, {11, 6}, {12, 7}, {13, 7}, {12, 8}, {13, 8}}) {
    const EpisodeRequest request = blocks.ask(scenarios).value();
    CHECK(*request.genome == Genome{value});
    CHECK(request.scenario.seed == scenarios.at(number).seed);
  }
  CHECK_FALSE(blocks.ask(scenarios));
}

TEST_CASE("Blocks part a genome's lead from the luck of its scenarios and from noise") {
  // The scenarios are worth 10 and 110, the genomes 2 and -2, and each residual is 1 or -1.
  const BlockScores scores = scores_of({2, 2, 2}, {13, 7, 111, 109});
  CHECK(scores.mean == 60);
  CHECK(scores.leads == std::vector{2.0, -2.0});
  CHECK(scores.noise() == 4);
  CHECK(scores.swings.at(0).size == 100);
}

TEST_CASE("A failed episode is worse than any that was played") {
  const std::vector<double> leads = scores_of({3, 1, 3}, {no_value, -500, 7}).leads;
  CHECK(leads[0] < leads[1]);
  CHECK(scores_of({2, 1, 2}, {no_value, no_value}).variance == 0);
}

TEST_CASE(
    "Over many generations, a child that mostly leads but has the worse mean passes on less") {
  Dice dice(1, 0);
  FitnessShaping shaping;
  double passed_on = 0;
  for (int age = 1; age <= 3000; ++age) {
    std::vector<double> fitnesses;
    for (int episode = 0; episode < 16; ++episode) {
      const bool bold = episode % 2 == 0;
      fitnesses.push_back(dice.normal() + (bold ? (dice.chance(0.02) ? -500 : 5) : 0));
    }
    const BlockScores scores = scores_of({8, 2}, fitnesses);
    shaping.learn(scores, age, 0);
    const std::vector<double> weights = shaping.weights(scores);
    passed_on += weights[0] + weights[2] + weights[4] + weights[6];
  }
  CHECK(passed_on < 0);
}

TEST_CASE("Crossover tells in which genes the other parent is better") {
  const GeneSet genes = components_plan(6, 1, 0).problem.genes;
  const Genome mother{0, 0, 0, 0, 0, 0};
  const Genome father{1, 1, 1, 1, 1, 0};
  Random random;
  const std::vector<Genome> children = uniform_crossovers(genes, mother, father, 96, random);
  Dice dice(1, 0);
  std::vector<double> fitnesses;
  fitnesses.reserve(children.size());
  for (const Genome& child : children) {
    fitnesses.push_back(2 * child[0] - 30 * child[1] - child[2] + child[3] - 2 * child[4] +
                        dice.normal());
  }
  CHECK(better_genes(genes, father, children, scores_of({96}, fitnesses)) ==
        std::vector{&genes.named("a"), &genes.named("d")});
}

// The mean is 10 x - 20 x², whose top is 1.25 at 0.25. It is above 0 only below 0.5, and the
// usual episode is best at 1.
TEST_CASE("With rare disasters, ga ends near the best mean") {
  const Luck source = GENERATE(Luck::chaotic, Luck::seeded);
  const BedJob job(with_rare_outcome(
      {"wipe", "", numbered("x", {0.8}), 0, source, {}}, 1, -1000,
      [](Values values) { return 0.02 * values[0] * values[0]; },
      [](Values values) { return 10 * values[0]; }));
  const std::vector<double> means = true_means(job, std::nullopt, 5);
  // Children that share a seed share its disaster, which leaves far fewer to learn from.
  CHECK(means[source == Luck::seeded ? 1 : 0] > 0);
  CHECK(means[2] > 0.8);
}

TEST_CASE("Luck that all children share does not slow ga, whether a level or a seed brings it") {
  Plan plan = toy_plan(5000);
  plan.problem.levels = GENERATE(1, 2, 20);
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = scenario.level == 1 ? 1e6 : 1000 * luck({}, scenario);
    for (const std::int32_t value : genome) {
      metrics[0] -= std::abs(value - 80);
    }
  };
  const RunResult result = evolve_toy(plan, game);
  for (const std::int32_t value : result.champion().genome) {
    CHECK(value == Approx(80).margin(1));
  }
}

TEST_CASE("A wide window neither cancels a search nor makes it overshoot") {
  Plan plan = toy_plan(20'000);
  plan.problem.parallel = GENERATE(1024, 65'536);
  const auto bowl = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    for (const std::int32_t value : genome) {
      metrics[0] -= (value - 80) * (value - 80);
    }
  };
  double last = -unbounded;
  Hooks hooks;
  hooks.record = [&](const GenerationRecord& record) { last = record.generation.progress[0]; };
  // The baseline scores -5,400.
  CHECK(evolve_toy(plan, bowl, hooks).champion().holdout.champion[0].mean > -54);
  CHECK(last > -540);
}

TEST_CASE("An option that starts badly gets its numbers tuned") {
  const BedJob job(with_normal_noise(
      {"branch",
       "",
       "weapon = {choices = ['sword', 'bow']}" + numbered("x", {0.5}),
       0,
       Luck::chaotic,
       {}},
      1, [](Values values) { return values[0] == 0 ? 1 : 2 - 40 * std::abs(values[1] - 0.9); }));
  CHECK(true_means(job, GENERATE(std::optional<std::int64_t>(), 30'000), 10)[0] > 1.5);
}

TEST_CASE("With several hills, ga finds the highest in nine runs of ten") {
  const BedJob job = bed_job(GENERATE("market", "armoury", "archipelago"));
  CHECK(true_means(job, 40'000, 10)[1] > job.game().lower_hill.value());
}

TEST_CASE("ga follows a ridge, improves on a delicate baseline and finds peaks close to bounds") {
  const auto [name, best] =
      GENERATE(std::pair("glider", 100.0), std::pair("clockwork", 100.0), std::pair("kiln", 90.0));
  const BedJob job = bed_job(name);
  const double baseline = job.mean(job.genes().baseline());
  CHECK(true_means(job, 12'000, 5)[2] - baseline > 0.9 * (best - baseline));
}

TEST_CASE(
    "With no fixed budget, ga stops once it has stopped gaining, as if that had been its budget") {
  const BedJob job = bed_job("kiln");
  const RunResult stopped = job.run(job.plan(std::nullopt, 1));
  CHECK(stopped.stopped_early);
  CHECK(stopped.budget < usual_budget / 4);
  CHECK(job.mean(stopped.champion().genome) > 88);
  CHECK(job.run(job.plan(stopped.budget, 1)).digest == stopped.digest);
}

TEST_CASE("ga keeps many workers busy, and more with a wider window") {
  const auto [window, workers, slower, least] =
      GENERATE(std::tuple(256, 32, 1.0, 0.75), std::tuple(1024, 128, 1.0, 0.8),
               std::tuple(1024, 32, 20.0, 0.75));
  Plan plan = toy_plan(20'000);
  plan.problem.parallel = window;
  plan.holdout = plan.explain = std::nullopt;
  SimulatedPool pool(workers, [longest = slower](EpisodeRecord& episode) {
    episode.metrics = {0};
    noisy_hill(*episode.genome, episode.scenario, episode.metrics);
    return Random(episode.id, 0).below(50) == 0 ? longest : 1;
  });
  evolve(plan, pool);
  CHECK(pool.mean_busy() / workers > least);
}

TEST_CASE("The ends of a noisy front come near the best of each goal alone") {
  Plan plan = components_plan(12, 2, 40'000, GENERATE(1, 2));
  plan.problem.goal = {{{{{0, 1}}}, {{{1, 1}}}}};
  plan.algorithm = &find_algorithm("nsga2");
  const auto mean_near = [](double best, const Genome& genome) {
    double mean = 100;
    for (std::size_t gene = 0; gene < genome.size(); ++gene) {
      mean -= 30 * std::pow(share(genome, gene) - best, 2);
    }
    return mean;
  };
  const RunResult result = evolve_toy(
      plan, [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
        const double noise = 40 * (luck(genome, scenario) - 0.5);
        metrics[0] = mean_near(0.15, genome) + noise;
        metrics[1] = mean_near(0.85, genome) - noise;
      });
  for (const double best : {0.15, 0.85}) {
    CHECK(std::any_of(result.members.begin(), result.members.end(),
                      [&](const Member& member) { return mean_near(best, member.genome) > 97; }));
  }
}

}  // namespace brood::test
