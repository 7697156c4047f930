// How often a check is wrong, and how soon it knows.
#include "evolve/tuner/analysis/drift.hpp"
#include "tests/bed/checks.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A check seldom fails a game that is on target, even at the edge of its tolerance") {
  const CheckTrials centred = try_checks({0.5}, 100);
  CHECK(centred.missed == 0);
  CHECK(centred.met >= 80);
  const CheckTrials on_edge = try_checks({0.5299}, 300);
  CHECK(on_edge.missed <= 6);
  CHECK(try_checks({0.5301}, 300).met <= 12);
}

TEST_CASE("A check catches a drift of a tenth in a few hundred episodes") {
  const CheckTrials trials = try_checks({GENERATE(0.4, 0.6)}, 400);
  CHECK(trials.missed >= 380);
  CHECK(trials.median_episodes < 500);
}

TEST_CASE("Twenty aims share the chance of a false miss, and one that drifts is caught", "[slow]") {
  std::vector<double> rates(20, 0.5);
  CHECK(try_checks(rates, 50).missed == 0);
  rates[7] = 0.6;
  const CheckTrials trials = try_checks(rates, 200);
  CHECK(trials.missed >= 190);
  CHECK(trials.median_episodes < 20 * 900);
}

TEST_CASE("An aim plays only until it is decided, and its interval agrees with its status") {
  const Check check = check_rates({0.5, 0.95, 0.4}, 1);
  CHECK(check.aims[1].status == Status::missed);
  CHECK(check.aims[1].episodes < 100);
  CHECK(check.aims[1].estimate.low() > 0.53);
  CHECK(check.aims[2].status == Status::missed);
  CHECK(check.aims[0].status == Status::unsure);
  CHECK(check.episodes == check.aims[0].episodes + check.aims[1].episodes + check.aims[2].episodes);
}

TEST_CASE("Two checks are paired by seed, so a small drift shows and an unchanged level does not") {
  const Check before = check_rates({0.5, 0.5}, 1);
  const Check now = check_rates({0.5, 0.52}, 1);
  const std::vector<Drift> drifts =
      drifts_between(even_levels(2), {1, Scenarios::Use::holdout, 2}, before.played, now.played);
  REQUIRE(drifts.size() == 3);
  CHECK(drifts[1].identical);
  CHECK_FALSE(drifts[1].has_moved());
  CHECK(drifts[2].has_moved());
  CHECK(drifts[2].change.mean == Approx(0.02).margin(0.01));
  CHECK(drifts[0].change.mean == Approx(0.01).margin(0.006));

  EpisodesBySeed partly = before.played;
  partly[0].clear();
  CHECK(drifts_between(even_levels(2), {1, Scenarios::Use::holdout, 2}, partly, now.played)
            .at(0)
            .has_moved());
}

}  // namespace brood::test
