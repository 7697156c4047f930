// The window of episodes in play, on workers whose clock is imagined.

#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "evolve/tuner/loop/concurrency.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// Workers on the noisy hill. One episode in fifty takes `slow` seconds, and the rest take one.
SimulatedPool hill_workers(std::size_t workers, double slow) {
  return {workers, [slow](EpisodeRecord& episode) {
            episode.metrics = {0};
            noisy_hill(*episode.genome, episode.scenario, episode.metrics);
            return detail::scramble(episode.id + 1) % 50 == 0 ? slow : 1;
          }};
}

}  // namespace

TEST_CASE(
    "A scheduler hands episodes back in the order of their ids, and never has more than its window "
    "in play") {
  SimulatedPool pool = hill_workers(16, 20);
  Scheduler scheduler(pool, 5);
  std::int64_t asked = 0;
  std::int64_t told = 0;
  std::int64_t most_in_play = 0;
  scheduler.run(
      [&] {
        return asked < 500 ? std::optional(EpisodeRequest{shared({1}), {}, asked++}) : std::nullopt;
      },
      [&](const EpisodeRecord& episode) {
        most_in_play = std::max(most_in_play, asked - told);
        CHECK(episode.id == told);
        CHECK(episode.candidate == told++);
      });
  CHECK(told == 500);
  CHECK(most_in_play == 5);
}

TEST_CASE("A search's course depends on its window, but not on the workers or their timing") {
  Plan plan = toy_plan(4000);
  plan.algorithm = &find_algorithm("random");
  const std::uint64_t digest = evolve_toy(plan).digest;
  for (const std::size_t workers : {2, 7, 128}) {
    SimulatedPool pool = hill_workers(workers, 20);
    CHECK(evolve(plan, pool).digest == digest);
  }
  plan.problem.parallel = 16;
  CHECK(evolve_toy(plan).digest != digest);
}

TEST_CASE("Random search keeps many workers busy, even when some episodes are slow") {
  const auto [workers, window, slow, least_share] =
      GENERATE(table<std::size_t, int, double, double>(
          {{128, 1024, 1, 0.8}, {32, 1024, 20, 0.75}, {32, 256, 1, 0.75}}));
  Plan plan = toy_plan(20'000);
  plan.algorithm = &find_algorithm("random");
  plan.problem.parallel = window;
  plan.holdout.reset();
  plan.explain.reset();
  SimulatedPool pool = hill_workers(workers, slow);
  evolve(plan, pool);
  CHECK(pool.mean_busy() >= least_share * static_cast<double>(workers));
}

TEST_CASE("The forecast of how many workers a job keeps busy is within a factor of two") {
  Plan plan = toy_plan(GENERATE(2'000, 20'000));
  plan.algorithm = &find_algorithm(GENERATE("ga", "random"));
  SimulatedPool pool = hill_workers(128, 1);
  evolve(plan, pool);
  const double ratio = expected_concurrency(plan, 128) / pool.mean_busy();
  CHECK(ratio > 0.5);
  CHECK(ratio < 2);
}

TEST_CASE("A saved state is known by its names, and one that does not fit is refused") {
  const Plan plan = toy_plan(200);
  const std::unique_ptr<Search> search =
      plan.algorithm->start(plan.problem, plan.search_scenarios());
  Node state = Serializer::save(*search);
  const Node& home = state.at("archipelago").at("demes").items().at(0);
  std::vector<double> sigmas;
  Serializer::load(home.at("island").at("sigmas"), sigmas);
  CHECK(sigmas.at(0) == 0.25);
  state.set("tally.values", Node::list());
  CHECK_THROWS_WITH(Serializer::load(state, *search), has("does not fit the job's genes"));
}

TEST_CASE("A saved list of numbers comes back exactly, and a damaged one is refused") {
  std::vector<double> reals{0.1, -unbounded, 1e-310};
  std::vector<double> loaded;
  Serializer::load(Serializer::save(reals), loaded);
  CHECK(loaded == reals);
  Genome genome(3);
  Serializer::load("7 -2 0", genome);
  CHECK(genome == Genome{7, -2, 0});
  CHECK_THROWS(Serializer::load(GENERATE("7 -2", "7 x 0", "7 -2 99999999999"), genome));
}

}  // namespace brood::test
