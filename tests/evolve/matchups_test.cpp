// Aims for sides, levels and player models, held against true means.
#include <map>
#include <set>

#include "evolve/tuner/analysis/scoring.hpp"
#include "tests/bed/balance.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

BalanceGame setting_balance(std::string_view name) {
  const std::vector<BalanceGame> games = setting_balances();
  return games.at(index_of_name(names_of(games), name, "game"));
}

const std::string two_levels = R"(
    world.levels = ["quiet", "noisy"]
    goal.target.won = [{value = 0.95, within = 0.04}, 0.5]
    genes.odds = {per = "level", min = 0.0, max = 1.0, default = 0.7})";

}  // namespace

TEST_CASE("Matchups and curves land, and leave the idle genes alone") {
  int landed = 0;
  for (const char* name : {"duchies", "ascent", "10 levels"}) {
    const BalanceGame game = setting_balance(name);
    const BalanceJob job(game);
    for (Seed seed = 1; seed <= 4; ++seed) {
      Plan plan = job.plan(seed, game.budget);
      plan.explain = 0;
      const Genome champion = job.run(plan).champion().genome;
      landed += job.lands(champion) ? 1 : 0;
      CHECK(plan.problem.genes.changed_in(champion).at(0)->offset >= 3);
    }
  }
  CHECK(landed >= 9);
}

TEST_CASE("The first seat's advantage cancels in each pair, and is measured") {
  const BalanceJob job(
      {"seats",
       "world.sides = ['a', 'b', 'c']\ngoal.fair = {metric = 'won', by = 'pair'}\ngenes.x = 1", 0,
       [](const Bout& bout) { return 0.7 + 0.1 * (bout.setup.sides[0] - bout.setup.sides[1]); }});
  Plan plan = job.plan(1, smallest_budget);
  plan.holdout = 18'000;
  const Scorecard card = job.run(plan).champion().holdout.champion;
  const std::vector<Constraint>& pairs = plan.problem.goal.constraints;
  CHECK(card[pairs.at(0)].mean == Approx(0.4).margin(0.02));
  CHECK(card[pairs.at(1)].mean == Approx(0.3).margin(0.02));
  CHECK(card[pairs.at(2)].mean == Approx(0.4).margin(0.02));
  CHECK(card[0].mean == Approx(0.7).margin(0.02));
}

TEST_CASE("A level that is settled gets few episodes, in the search and in the test") {
  const BalanceJob job(
      {"two levels", two_levels, 0, [](const Bout& bout) { return bout.gene("odds"); }});
  std::map<std::pair<Phase, std::int32_t>, int> played;
  const Plan plan = job.plan(1, std::nullopt);
  const Member champion = job.run(plan,
                                  [&](const EpisodeRecord& episode) {
                                    ++played[{episode.phase, episode.scenario.level}];
                                  })
                              .champion();
  CHECK(champion.holdout.champion.status(plan.problem.goal) == Status::met);
  CHECK(job.lands(champion.genome));
  for (const Phase phase : {Phase::search, Phase::holdout}) {
    CHECK(3 * played[{phase, 0}] < 2 * played[{phase, 1}]);
  }
}

TEST_CASE("An aim with no player is against the job's own, and only what an aim needs is played") {
  const BalanceJob job(
      {"players", R"(
      world = {levels = ["a", "b"], player = "regular"}
      goal.target.won = 0.6
      goal.when = [{level = "b", player = "expert", target.won = 0.9}]
      genes.odds = {min = 0.0, max = 0.7, default = 0.2})",
       0, [](const Bout& bout) { return bout.gene("odds") + 0.3 * bout.setup.player; }});
  std::set<std::pair<std::int32_t, std::int32_t>> met;
  const Plan plan = job.plan(1, 6000);
  const Member champion = job.run(plan,
                                  [&](const EpisodeRecord& episode) {
                                    met.emplace(episode.scenario.level, episode.scenario.player);
                                  })
                              .champion();
  CHECK(job.lands(champion.genome));
  CHECK(champion.holdout.champion[0].mean == Approx(0.6).margin(0.06));
  CHECK(met == std::set<std::pair<std::int32_t, std::int32_t>>{{0, 0}, {1, 0}, {1, 1}});
}

TEST_CASE("One level that is out of reach has its cause, and the others still land") {
  const BalanceJob job({"one too hard", R"(
      world.levels = ["a", "b", "c"]
      goal.target.won = [0.6, 0.9, 0.4]
      genes.odds = {per = "level", min = 0.0, max = 0.7, default = 0.2})",
                        0, [](const Bout& bout) { return bout.gene("odds"); }});
  const Member champion = job.run(job.plan(GENERATE(1, 2), 16'000)).champion();
  CHECK(champion.genome == Genome{champion.genome[0], 7000, champion.genome[2]});
  CHECK(champion.genome[0] == Approx(6000).margin(300));
  CHECK(champion.genome[2] == Approx(4000).margin(300));
  REQUIRE(champion.advice.shortfalls.size() == 1);
  CHECK(champion.advice.shortfalls[0].genes == Names{"odds.b"});
}

TEST_CASE("A hundred aims that all lie just inside their bands are seldom said to be missed") {
  Plan plan = components_plan(1, 1, smallest_budget);
  Problem& problem = plan.problem;
  problem.levels = 100;
  problem.goal = {{}};
  for (std::int32_t level = 0; level < problem.levels; ++level) {
    problem.goal.constraints.push_back(
        {0, 0.5, 0.5, 0.03, Scope::of_level(level), Constraint::Source::each_level});
  }
  const auto scheduler =
      toy_scheduler([](const Genome&, const Scenario& scenario,
                       std::span<double> metrics) { metrics[0] = 0.0299 + luck({}, scenario); },
                    1);
  int missed = 0;
  for (problem.seed = 1; problem.seed <= 60; ++problem.seed) {
    missed += measure(problem, *scheduler, {500}, plan.holdout_scenarios(), 20'000)
                          .status(problem.goal) == Status::missed
                  ? 1
                  : 0;
  }
  CHECK(missed <= 4);  // each aim by itself would make that 55
}

}  // namespace brood::test
