// What Brood says of awkward games, what that costs, and how to buy more certainty.
#include <algorithm>
#include <cmath>

#include "support/document/json.hpp"
#include "tests/support/jobs.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A metric outside the goal may be null or NaN, and no episode fails for it") {
  const Jobs jobs;
  const Node null = jobs.brood("evolve null-aside.toml --json --out null").json();
  CHECK(null.at("traits").at("power").whole() == 10);
  CHECK(null.at("failed").whole() == 0);
  CHECK(null.at("played").whole() == jobs.requests());
  CHECK(null.at("metrics").at("seconds_to_win").at("reported").whole() == 0);
  CHECK(null.at("metrics").at("seconds_to_win").at("mean").kind() == Node::Kind::null);
  CHECK(figure(null.at("baseline_metrics").at("seconds_to_win")) == 30);
  CHECK(jobs.brood("report null").status == 0);
  CHECK_THAT(text_of(jobs / "null/report.html"), !has("nan ") && !has("\"nan") && has("no value"));

  const Node nan = jobs.brood("evolve nan-aside.toml --json --out nan").json();
  CHECK(nan.at("traits").at("power").whole() == 10);
  CHECK(nan.at("failed").whole() == 0);
  CHECK(figure(nan.at("metrics").at("accuracy")) == 1);
}

TEST_CASE("A roster whose members never report a metric is saved and resumed") {
  const Jobs jobs;
  const std::string evolve =
      "evolve null-aside.toml --json --set goal.vary=score --set search.members=2 ";
  const Node whole = jobs.brood(evolve + "--budget 1200 --out whole").json();
  REQUIRE(jobs.brood(evolve + "--budget 600 --out half").status == 0);
  CHECK(jobs.brood("resume half --budget 1200 --json").json().at("digest").text() ==
        whole.at("digest").text());
}

TEST_CASE("A metric that is only sometimes reported is a mean of those episodes, on any seed") {
  const Jobs jobs;
  for (const char* seed : {"1", "2", "3"}) {
    const Node metrics =
        jobs.brood(std::string("score sometimes.toml --json --seed ") + seed).json().at("metrics");
    CHECK(figure(metrics.at("win_seconds")) == 60);
    CHECK(figure(metrics.at("win_seconds"), "reported") == Approx(360).margin(25));
    CHECK(figure(metrics.at("boss_killed"), "reported") == Approx(120).margin(35));
  }
  CHECK_THAT(jobs.brood("score sometimes.toml").out, has("reported in 360 of 400 episodes"));
  REQUIRE(jobs.brood("evolve sometimes.toml --out run").status == 0);
  const Node stored = jobs.brood("resume run --json").json().at("metrics");
  CHECK(figure(stored.at("win_seconds")) == 60);
  CHECK(figure(stored.at("boss_killed")) == 1);
}

TEST_CASE("An aim is met, missed or unsure by its interval") {
  const Jobs jobs;
  const auto [job, status] =
      GENERATE(std::pair<std::string, std::string>("survivor", "missed"),
               std::pair<std::string, std::string>("never-won", "missed"),
               std::pair<std::string, std::string>("uneven-levels", "met"),
               std::pair<std::string, std::string>("crash-on-loss", "unsure"));
  CAPTURE(job);
  const Node result = jobs.brood("evolve " + job + ".toml --json --out run").json();
  CHECK(result.at("status").text() == status);
  CHECK(result.at("met").boolean() == (status == "met"));
  CHECK(result.at("aims").items().at(0).at("status").text() == status);
  CHECK(lower_case(result.at("verdict").text()).starts_with(status));
  if (job == "uneven-levels") {  // the baseline gives -0.2 on a level that needs 0.1
    CHECK(figure(result.at("gain")) == Approx(0.3));
    CHECK(result.at("found_gain").boolean());
  }
}

TEST_CASE("An event that was never seen is not shown to be rarer than its interval") {
  const Jobs jobs;
  const Node result =
      jobs.brood("score softlock.toml --json --episodes 4000 --set genes.x.default=0.0").json();
  const Node& aim = result.at("aims").items().at(0);
  CHECK(aim.at("status").text() == "unsure");
  CHECK(figure(aim.at("holdout"), "high") == Approx(0.00092).margin(0.00001));
  CHECK(aim.at("episodes_to_settle").whole() > 33'000);  // 36,888 in all is the least that could
  CHECK(jobs.brood("evolve softlock.toml --json").json().at("status").text() == "unsure");
}

TEST_CASE("Score reports failures and each level, and the log has a request that fails again") {
  const Jobs jobs;
  const Node scored = jobs.brood("score crash-on-loss.toml --json --episodes 400").json();
  const std::vector<Node>& levels = scored.at("levels").items();
  CHECK(levels.at(0).at("failed").whole() == 0);
  CHECK(levels.at(1).at("failed").whole() == scored.at("failed").whole());
  CHECK(figure(levels[1], "failed") == Approx(36).margin(15));
  CHECK(figure(levels[1].at("score")) > 0.78);
  CHECK(figure(levels[1].at("score"), "low") < 0.7);
  CHECK_THAT(jobs.brood("score crash-on-loss.toml --episodes 400").out,
             has("of 200 failed") && has("of the 400 episodes failed"));

  REQUIRE(jobs.brood("evolve crash-on-loss.toml --set holdout=40 --out run").status == 0);
  CHECK_THAT(shell(jobs,
                   "grep -m1 '^{\"id\"' run/game.log >failed && grep -qxFf failed requests && "
                   "python3 game.py crash-on-loss <failed")
                 .out,
             has("\"metrics\": {}"));
}

TEST_CASE("A second try does not hide the crashes of a game whose luck is not all in its seed") {
  const Jobs jobs;
  const Node scored = jobs.brood(
                              "score crash-on-loss.toml --json --episodes 300 --threads 1 "
                              "--set \"game.command=['python3', 'game.py', 'own-luck']\"")
                          .json();
  CHECK(figure(scored, "failed") == Approx(90).margin(25));
  CHECK(figure(scored.at("score"), "low") < 0.7);
}

TEST_CASE("A game that fails on some seeds passes its trial on another") {
  const Jobs jobs;
  const std::string score =
      "score crash-on-loss.toml --episodes 20 --set \"world.levels=['b']\" --json --seed ";
  bool first_seed_failed = false;
  for (int seed = 1; !first_seed_failed; ++seed) {
    const std::int64_t failed =
        jobs.brood(score + std::to_string(seed)).json().at("failed").whole();
    first_seed_failed = jobs.requests() > 2 + 20 + failed;
    REQUIRE(seed < 30);
  }
}

TEST_CASE("A champion that is shown to be worse than the baseline gives way to it", "[slow]") {
  const Jobs jobs;
  int handed_over = 0;
  for (int seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    const std::string run = "run" + std::to_string(seed);
    const Node result = jobs.brood("evolve best-already.toml --json --out " + run + " --seed " +
                                   std::to_string(seed))
                            .json();
    CHECK(result.at("changed").items().empty());
    CHECK(figure(result.at("gain"), "ci95") == 0);
    if (result.find("rejected") != nullptr && ++handed_over == 1) {
      CHECK(figure(result.at("rejected").at("gain"), "high") < 0);
      CHECK_THAT(jobs.brood("resume " + run).out, has("hands over the baseline"));
      CHECK(json_text(jobs.brood("export " + run + " --format json").json().at("traits")) ==
            json_text(Node::table({{"a", 3}, {"b", 2}})));
    }
  }
  CHECK(handed_over > 0);
}

TEST_CASE("A game that uses its seed is never told that it ignores it", "[slow]") {
  const Jobs jobs;
  for (int seed = 1; seed <= 20; ++seed) {
    CHECK_THAT(
        jobs.brood("evolve honest-coin.toml --threads 1 --seed " + std::to_string(seed)).errors,
        !has("ignore its seed"));
  }
}

TEST_CASE("A tiny metric keeps its interval in the text") {
  const Jobs jobs;
  const Ended run = jobs.brood("evolve tiny-metric.toml --set holdout=4000 --out run");
  CHECK_THAT(run.out, has("e-22 to ") && !has("exactly"));
}

TEST_CASE("By default a run adds at most half of its budget, and says so before it starts") {
  const Jobs jobs;
  const std::string goal = GENERATE("maximize = 'won'", "target.won = 0.5");
  (void)jobs.write("job.toml", "game.command = ['python3', 'game.py', 'honest-coin']\ngoal." +
                                   goal + "\ngenes.x = { min = 0.0, max = 1.0, default = 0.1 }\n");
  const Ended run = jobs.brood("evolve job.toml --budget 500 --json");
  const Node result = run.json();
  CHECK(result.at("played").whole() == jobs.requests());
  CHECK(jobs.requests() <= 750);
  CHECK_THAT(run.errors, has("In all it plays at most 74") || has("In all it plays at most 750"));
  if (goal.starts_with("target")) {
    CHECK(2 * result.at("holdout_episodes").whole() > jobs.requests() - 500);
    CHECK_THAT(run.errors, has("too few ever to show that won of 0.5 is met"));
    CHECK_THAT(jobs.brood("evolve job.toml --budget 500 --set holdout=1200").errors,
               !has("too few"));
  }
}

TEST_CASE("Resume buys a larger holdout or study, and searches no more", "[slow]") {
  const Jobs jobs;
  const std::string evolve =
      "evolve honest-coin.toml --seed 2 --budget 3000 --json --set "
      "genes.idle={min=0,max=9,default=4} ";
  const Node first = jobs.brood(evolve + "--out run").json();
  REQUIRE(first.at("status").text() == "unsure");
  CHECK_THAT(jobs.brood("resume run").out, has("resume run --holdout "));

  const Node whole =
      jobs.brood(evolve + "--set holdout=6000 --set explain=5000 --out whole").json();
  const Node longer = jobs.brood("resume run --holdout 6000 --json").json();
  CHECK(longer.at("played").whole() == jobs.requests());
  // It plays only those that are new, and a few dozen to check the game.
  const std::int64_t logged =
      first.at("holdout_episodes").whole() + first.at("baseline_episodes").whole();
  CHECK(jobs.requests() == Approx(12'000 - logged + 20).margin(20));
  CHECK(longer.at("status").text() != "unsure");
  const Node studied = jobs.brood("resume run --explain 5000 --json").json();
  CHECK(jobs.requests() <= 5000 + 40);
  for (const char* key : {"digest", "holdout", "gain", "aims", "effects"}) {
    CHECK(json_text(studied.at(key)) == json_text(whole.at(key)));
  }
  CHECK_THAT(jobs.brood("resume run").out, has("No effect larger than 3% in won comes from idle"));
  CHECK(jobs.brood("resume run --holdout 6000 --json").json().at("played").whole() == 0);
  CHECK(jobs.brood("resume run --holdout 10000000 --time 1s").status == 130);
  CHECK(jobs.brood("resume run --json").json().at("holdout_episodes").whole() == 6000);
  CHECK_THAT(jobs.brood("resume run --holdout 50").errors, has("already had 6000 episodes"));
}

}  // namespace brood::test
