#include "evolve/tuner/search/race.hpp"

#include "evolve/tuner/search/sampling_schedule.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// A genome is its true score and a name. Each scenario shifts everyone alike, and adds noise whose
/// variance is a twelfth of the square of `width`.
void run_out(Race& race, double width) {
  const auto episode = [width](const Genome& genome, const Scenario& scenario,
                               std::span<double> metrics) {
    metrics[0] =
        genome[0] + (width > 0 ? 1000 * luck({}, scenario) : 0) + width * luck(genome, scenario);
  };
  toy_scheduler(episode, 1)
      ->run([&] { return race.ask(); }, [&](const EpisodeRecord& played) { race.tell(played); });
}

const Scenarios race_scenarios(1, Scenarios::Use::search, 1);

std::vector<std::int64_t> episodes_in(const Race& race) {
  std::vector<std::int64_t> episodes;
  for (const CandidateStats& candidate : race.ranked()) {
    episodes.push_back(candidate.episodes);
  }
  return episodes;
}

/// The true scores are 0, 1, 2 and so on.
std::vector<Genome> staircase(int count) {
  std::vector<Genome> field(count);
  for (int i = 0; i < count; ++i) {
    field[i] = {i, i};
  }
  return field;
}

}  // namespace

TEST_CASE("A playoff halves its field, and equal scores keep the order in which they entered") {
  Problem problem = toy_plan(200).problem;
  Race race(problem, race_scenarios, {{1, 0}, {5, 1}, {5, 2}, {5, 3}, {7, 4}, {1, 5}}, {{1, 2}});
  run_out(race, 0);
  CHECK(race.order() == std::vector<std::size_t>{4, 1, 2, 3, 0, 5});
  CHECK(episodes_in(race) == std::vector<std::int64_t>{3, 3, 3, 1, 1, 1});

  problem.goal.objectives[0].minimize = true;
  Race downward(problem, race_scenarios, {{3}, {1}, {2}}, {{1, 2}});
  run_out(downward, 0);
  CHECK(downward.ranked().front().genome == Genome{1});
}

TEST_CASE("A playoff of the most finalists fits in the least that a budget leaves it") {
  for (std::size_t field = 2; field <= 6 + most_starts; ++field) {
    std::int64_t cost = 0;
    auto runners = static_cast<std::int64_t>(field);
    for (const std::int64_t episodes : Race::halving_rounds(field, smallest_budget / 10)) {
      CHECK(episodes > 0);
      cost += episodes * std::exchange(runners, (runners + 1) / 2);
    }
    CHECK(cost <= smallest_budget / 10);
  }
}

TEST_CASE(
    "A race stops those that are shown to be behind, and goes on with those too close to call") {
  const Problem problem = toy_plan(200).problem;
  Race race(problem, race_scenarios,
            {{0, 0}, {100, 1}, {100, 2}, {100, 3}, {100, 4}, {100, 5}, {100, 6}, {0, 7}},
            {{4, 4}, 0, 4});
  run_out(race, 20);
  const std::vector<std::int64_t> episodes = episodes_in(race);
  CHECK(episodes[4] == 8);
  CHECK(episodes[6] == 4);
  CHECK(race.ranked()[6].genome[0] == 0);
}

TEST_CASE("A race tells its runners' differences from noise, and from what a seed does to all") {
  const Problem problem = toy_plan(200).problem;
  Race race(problem, race_scenarios, staircase(200), {{1, 1, 2, 4}, 0, 200});
  Race longer(problem, race_scenarios, staircase(200), {{16}, 0, 50});
  run_out(race, 120);
  run_out(longer, 120);
  CHECK(race.noise() == Approx(120 * 120 / 12).epsilon(0.25));
  CHECK(longer.noise() == Approx(120 * 120 / 12).epsilon(0.06));
  CHECK(longer.signal() == Approx(200 * 200 / 12).epsilon(0.06));
}

TEST_CASE("The episodes that a candidate may play follow the noise") {
  const Problem problem = toy_plan(200).problem;
  const Counters counters{.generations = 1, .episodes = 10'000};
  const auto most_each = [&](double width) {
    SamplingSchedule schedule;
    for (int generation = 0; generation < 20; ++generation) {
      Race race(problem, race_scenarios, staircase(24),
                schedule.rules({1, 10'000, 100 * std::int64_t{generation}}, 24));
      run_out(race, width);
      schedule.learn(race);
    }
    return schedule.most_each(counters, 24);
  };
  CHECK(most_each(0) == 1);
  CHECK(most_each(1) < most_each(44));
  CHECK(most_each(44) < most_each(500));
  CHECK(24 * most_each(500) <= SamplingSchedule::episodes(counters));
}

}  // namespace brood::test
