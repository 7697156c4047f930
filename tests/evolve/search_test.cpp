#include <map>
#include <set>

#include "evolve/search/race.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

Verdict evolve_toy(const Plan& plan, const EpisodeFunction& episode = noisy_hill,
                   const Hooks& hooks = {}, const std::optional<Checkpoint>& from = std::nullopt) {
  return evolve(plan, *thread_evaluator(episode, 1, 1), hooks, from);
}

std::vector<Standing> race_of(const std::vector<Genome>& field, bool minimize) {
  Problem problem = toy_plan(200).problem;
  problem.goal.minimize = minimize;
  const auto first_number = [](const Genome& genome, Trial, std::span<double> metrics) {
    metrics[0] = genome[0];
  };
  const auto evaluator = thread_evaluator(first_number, 1, 1);
  Race race(problem, field, {1, 2}, 0);
  while (!race.done()) {
    const Batch batch = race.ask();
    race.tell(evaluator->play(batch.candidates, std::vector<Trial>(batch.episodes)));
  }
  return race.standings();
}

}  // namespace

TEST_CASE("A race halves its field, and equal scores keep the order in which they entered") {
  std::vector<int> names;
  std::vector<std::int64_t> episodes;
  for (const Standing& standing :
       race_of({{1, 0}, {5, 1}, {5, 2}, {5, 3}, {7, 4}, {1, 5}}, false)) {
    names.push_back(standing.genome[1]);
    episodes.push_back(standing.episodes);
  }
  CHECK(names == std::vector{4, 1, 2, 3, 0, 5});
  CHECK(episodes == std::vector<std::int64_t>{3, 3, 3, 1, 1, 1});
  CHECK(Race::cost(6, {1, 2}) == 12);
  CHECK(race_of({{3}, {1}, {2}}, true).front().genome == Genome{1});
}

TEST_CASE("The genetic algorithm climbs a noisy hill, and higher than random search") {
  Plan plan = toy_plan(10'000, GENERATE(1, 2, 3));
  const Verdict bred = evolve_toy(plan);
  plan.algorithm = &all_algorithms()[1];
  const Verdict drawn = evolve_toy(plan);
  for (const std::int32_t value : bred.champion) {
    CHECK(value == Approx(80).margin(8));
  }
  CHECK(drawn.holdout.gain.above_zero());
  CHECK(bred.holdout.gain.mean > drawn.holdout.gain.mean + 15);
}

TEST_CASE("When the goal is a coin flip, a gain is claimed in at most 19 runs of 200") {
  const auto coin = [](const Genome& genome, Trial trial, std::span<double> metrics) {
    metrics[0] = luck(genome, trial) < 0.5 ? 1 : 0;
  };
  int claims = 0;
  for (Seed seed = 0; seed < 200; ++seed) {
    claims += evolve_toy(toy_plan(1000, seed), coin).holdout.gain.above_zero() ? 1 : 0;
  }
  CHECK(claims <= 19);
}

TEST_CASE("A run keeps to its budget, shares fresh seeds, and holds out others") {
  Plan plan = toy_plan(GENERATE(200, 356, 5003));
  plan.levels = 3;
  plan.holdout_levels = 1;
  std::vector<Trial> played;
  const Verdict verdict =
      evolve_toy(plan, [&](const Genome& genome, Trial trial, std::span<double> metrics) {
        played.push_back(trial);
        noisy_hill(genome, trial, metrics);
      });
  CHECK(verdict.episodes <= plan.budget);
  CHECK(verdict.episodes >= plan.budget - 1);
  REQUIRE(std::ssize(played) == verdict.episodes + 4 * plan.holdout);

  std::map<int, int> searched;
  std::for_each(played.begin(), played.begin() + verdict.episodes, [&](Trial trial) {
    ++searched[trial.seed];
    CHECK(trial.level < 3);
  });
  CHECK(std::all_of(searched.begin(), searched.end(), [](auto uses) {
    return std::set{64, 32, 16, 8, 4, 2}.contains(uses.second);  // the field of one round
  }));
  CHECK(std::none_of(played.begin() + verdict.episodes, played.end(),
                     [&](Trial trial) { return searched.contains(trial.seed); }));
  CHECK(played.back().level == 3);
}

TEST_CASE("A run taken up from any generation, under a larger budget, equals one long run") {
  std::vector<Checkpoint> checkpoints;
  Hooks hooks;
  hooks.save = [&](const Checkpoint& checkpoint, const auto&) {
    checkpoints.push_back(checkpoint);
  };
  const Verdict brief = evolve_toy(toy_plan(1500), noisy_hill, hooks);
  const Verdict whole = evolve_toy(toy_plan(3000));
  CHECK(brief.digest != whole.digest);
  REQUIRE(checkpoints.size() == 8);
  for (const Checkpoint& checkpoint : checkpoints) {
    CHECK(evolve_toy(toy_plan(3000), noisy_hill, {}, checkpoint).digest == whole.digest);
  }
}

TEST_CASE("Trials take the levels in turn, and never repeat a seed") {
  const Trials trials(9, Trials::Use::search, 3);
  std::set<std::int32_t> seeds;
  for (const Trial trial : trials.slice(0, 200'000)) {
    seeds.insert(trial.seed);
  }
  CHECK(seeds.size() == 200'000);
  CHECK(*seeds.begin() >= 0);
  CHECK(trials.at(7).level == 1);
}

}  // namespace brood::test
