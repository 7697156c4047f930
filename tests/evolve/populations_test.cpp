// Fronts, rosters and co-evolution, in made-up games whose answers are known.
#include <cmath>
#include <numbers>
#include <numeric>

#include "evolve/output/words/roster_words.hpp"
#include "evolve/project/store/stored_values.hpp"
#include "support/document/json.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

using Front = std::vector<std::pair<double, double>>;

/// The second objective of ZDT1 to ZDT3. On the true front, `g` is 1.
double zdt(int number, double first, double g) {
  const double ratio = first / g;
  return g * (1 - (number == 2 ? ratio * ratio : std::sqrt(ratio)) -
              (number == 3 ? ratio * std::sin(10 * std::numbers::pi * first) : 0));
}

double area_beaten(Front front) {
  std::sort(front.begin(), front.end());
  double area = 0;
  double ceiling = 1.1;
  for (const auto& [x, y] : front) {
    area += (1.1 - x) * std::max(ceiling - y, 0.0);
    ceiling = std::min(ceiling, y);
  }
  return area;
}

Plan with_goal(Plan plan, const Goal& goal) {
  plan.problem.goal = goal;
  plan.algorithm = &find_algorithm(goal.varied.empty() ? "nsga2" : "map-elites");
  return plan;
}

/// The third component is strength, and the first two are behaviours.
void strength_and_habits(const Genome& genome, const Scenario& scenario,
                         std::span<double> metrics) {
  metrics[0] = share(genome, 2) + 2 * (luck(genome, scenario) - 0.5);
  metrics[1] = share(genome, 0) + 0.2 * luck({1}, scenario);
  metrics[2] = share(genome, 1) + 0.2 * luck({2}, scenario);
}

/// The enemy, the first component, gains by being strong and by matching the player's guess, which
/// the player, after the enemy's components, evades. Both get stronger without ever getting ahead.
void hide_and_seek(const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
  Genome both = genome;
  const Genome player = scenario.player_traits.empty() ? Genome{500, 500} : scenario.player_traits;
  both.insert(both.end(), player.begin(), player.end());
  metrics[0] = share(both, 0) - share(both, 2) - 0.2 * std::abs(share(both, 1) - share(both, 3)) +
               luck(both, scenario);
}

Plan rivals_plan(std::int64_t budget) {
  Plan plan = components_plan(2, 1, budget);
  plan.rivalry = {plan.problem.genes, 6};
  return plan;
}

/// Each kind of run that has more to save than one search's pool.
std::vector<std::pair<Plan, EpisodeFunction>> every_kind(std::int64_t budget) {
  const Plan plain = components_plan(3, 3, budget);
  Plan aimed = plain;
  aimed.problem.goal = target_of(0.8);
  Plan ladder = aimed;
  ladder.problem.ladder = {{"x", target_of(0.8)}, {"y", {}}, {"z", target_of(0.3)}};
  ladder.problem.genes.groups[0].genes[2].trend = Gene::Trend::rising;
  const Plan front = with_goal(plain, {{Objective{}, {{{1}}, true}}, {{.metric = 2, .low = 0.3}}});
  const auto exact = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    strength_and_habits(genome, {}, metrics);
  };
  Plan drawn = aimed;
  drawn.algorithm = &find_algorithm("random");
  return {{aimed, strength_and_habits},
          {drawn, strength_and_habits},
          {ladder, strength_and_habits},
          {front, strength_and_habits},
          {front, exact},
          {with_goal(plain, {.varied = {1, 2}}), strength_and_habits},
          {rivals_plan(budget), hide_and_seek}};
}

}  // namespace

TEST_CASE("On ZDT1 to ZDT3 the front covers 98% of what the true one does") {
  const int number = GENERATE(1, 2, 3);
  const Plan plan = with_goal(components_plan(30, 2, 10'000), {{{{{0}}, true}, {{{1}}, true}}});
  const RunResult result =
      evolve_toy(plan, [&](const Genome& genome, const Scenario&, std::span<double> metrics) {
        metrics[0] = share(genome, 0);
        metrics[1] = zdt(number, metrics[0],
                         1 + 9 * std::accumulate(genome.begin() + 1, genome.end(), 0) / 29e3);
      });
  Front found;
  for (const CandidateStats& candidate : result.population) {
    found.emplace_back(candidate.means[0], candidate.means[1]);
  }
  Front truth;
  for (int i = 0; i <= 1000; ++i) {
    truth.emplace_back(i / 1000.0, zdt(number, i / 1000.0, 1));
  }
  CHECK(area_beaten(found) > 0.98 * area_beaten(truth));
  REQUIRE(result.members.size() == 8);
  CHECK(result.members.front().holdout.champion[0].mean == 0);
  CHECK(result.members.back().holdout.champion[0].mean > 0.84);
}

TEST_CASE("A front of three goals reaches the best of each, within a limit") {
  const Goal goal{{{{{0}}}, {{{1}}}, {{{2}}}}, {{.metric = 0, .high = 0.7}}};
  const auto game = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = share(genome, 0);
    metrics[1] = (1 - metrics[0]) * share(genome, 1);
    metrics[2] = (1 - metrics[0] - metrics[1]) * share(genome, 2);
  };
  std::vector<double> bests(3);
  for (const Member& member :
       evolve_toy(with_goal(components_plan(3, 3, 5000), goal), game).members) {
    for (std::size_t i = 0; i < bests.size(); ++i) {
      bests[i] = std::max(bests[i], member.holdout.champion[i].mean);
    }
  }
  CHECK(bests[0] == Approx(0.69).margin(0.011));
  CHECK(std::min(bests[1], bests[2]) > 0.98);
}

TEST_CASE("A roster is strong and far apart, and luck holds none of its cells") {
  const Plan plan = with_goal(components_plan(3, 3, 100'000, GENERATE(1, 2)), {.varied = {1, 2}});
  std::vector<CandidateStats> population;
  Hooks hooks;
  hooks.record = [&](const GenerationRecord& record) { population = record.generation.candidates; };
  const RunResult result = evolve_toy(plan, strength_and_habits, hooks);
  RunningStats flattery;
  for (const CandidateStats& candidate : population) {
    flattery.add(candidate.means[0] - share(candidate.genome, 2));
  }
  // One episode has a spread of 0.58, and a cell's best first try is flattered by about 0.4.
  CHECK(flattery.count > 50);
  CHECK(flattery.mean() < 0.08);

  REQUIRE(result.members.size() == 8);
  CHECK(alike_pairs(plan.problem.goal, result.members).empty());
  for (const Member& one : result.members) {
    CHECK(share(one.genome, 2) > 0.7);
    for (const Member& other : result.members) {
      CHECK((&one == &other ||
             std::hypot(one.genome[0] - other.genome[0], one.genome[1] - other.genome[1]) > 280));
    }
  }
}

TEST_CASE("Where no one beats the baseline, a roster is not padded") {
  const auto flat = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    strength_and_habits(genome, scenario, metrics);
    metrics[0] = luck(genome, scenario);
  };
  CHECK(
      evolve_toy(with_goal(components_plan(3, 3, 10'000), {.varied = {1}}), flat).members.size() ==
      1);
}

TEST_CASE("Two sides that stay level with each other show their progress against fixed opponents") {
  Plan plan = rivals_plan(20'000);
  plan.holdout = 4000;
  std::vector<double> progress;
  Hooks hooks;
  hooks.record = [&](const GenerationRecord& record) { progress = record.generation.progress; };
  const std::vector<EraScores> hall = evolve_toy(plan, hide_and_seek, hooks).hall;
  REQUIRE(hall.size() >= 4);
  CHECK(hall.size() <= 7);
  CHECK(hall[0].enemy_against_model.mean == Approx(0.5).margin(0.05));
  CHECK(hall.back().enemy_against_last.mean == Approx(0.45).margin(0.2));
  CHECK(hall.back().enemy_against_model.mean > 0.85);
  CHECK(hall.back().baseline_against_player.mean < 0.05);
  CHECK(progress[0] > progress[1] + 0.6);
}

TEST_CASE(
    "Every kind of run, taken up from a generation under a larger budget, equals one long run") {
  const std::size_t kind = GENERATE(range(std::size_t{0}, every_kind(200).size()));
  auto [plan, game] = every_kind(2000)[kind];
  plan.algorithm = &serving(*plan.algorithm, plan.problem);
  std::vector<Checkpoint> checkpoints;
  Hooks hooks;
  hooks.wants_checkpoint = [] { return true; };
  hooks.save = [&](Checkpoint checkpoint) {
    const Node stored = parse_json(compact_json_text(Serializer::save(checkpoint)), "a checkpoint");
    Serializer::load(stored, checkpoints.emplace_back());
  };
  const RunResult brief = evolve_toy(plan, game, hooks);
  plan.budget = 4000;
  const RunResult whole = evolve(plan, *toy_pool(game, plan.problem.metrics, 3));
  CHECK(brief.digest != whole.digest);
  REQUIRE(checkpoints.size() > 5);
  for (std::size_t i = 0; i < checkpoints.size(); i += 1 + checkpoints.size() / 10) {
    const RunResult resumed = evolve_toy(plan, game, {}, checkpoints[i]);
    CHECK(json_text(stored_result(resumed)) == json_text(stored_result(whole)));
  }
}

TEST_CASE("Every kind of run keeps to its budget and its plan, even if some episodes fail") {
  const std::int64_t budget = GENERATE(200, 356, 3001);
  for (auto [plan, game] : every_kind(budget)) {
    plan.explain = budget;
    plan.players = 2;
    std::int64_t played = 0;
    const bool fragile = !plan.rivalry;
    const RunResult result =
        evolve_toy(plan, [&, &game = game](const Genome& genome, const Scenario& scenario,
                                           std::span<double> metrics) {
          ++played;
          game(genome, scenario, metrics);
          if (fragile && genome[0] > 800) {
            mark_failed(metrics);
          }
        });
    CHECK(result.episodes <= plan.budget * std::ssize(plan.rungs()));
    CHECK(played <= plan.cost().total());
    for (const Member& member : result.members) {
      CHECK((!fragile || member.genome[0] <= 800));
    }
  }
}

}  // namespace brood::test
