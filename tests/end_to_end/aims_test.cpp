// Targets and limits in the user's game, budgets that stop by themselves, and sweeps.
#include "tests/support/jobs.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A level that always fails is named, and the target is met on the others") {
  const Jobs jobs;
  const Node result = jobs.brood("evolve broken-level.toml --json").json();
  CHECK(figure(result.at("traits"), "x") == Approx(0.8).margin(0.02));
  CHECK(figure(result.at("traits"), "y") == 0.2);
  CHECK(result.at("failing_levels").items().at(0).text() == "c");
}

TEST_CASE("A run on a plateau with failures, extended, equals one that was long from the start") {
  const Jobs jobs;
  const Node whole = jobs.brood("evolve failing-plateau.toml --json --out whole").json();
  CHECK(figure(whole.at("holdout")) == Approx(30).margin(0.9));
  REQUIRE(jobs.brood("evolve failing-plateau.toml --budget 500 --out part").status == 0);
  CHECK(jobs.brood("resume part --budget 3000 --json").json().at("digest").text() ==
        whole.at("digest").text());
}

TEST_CASE("A noisy limit is followed beside an objective with no noise", "[slow]") {
  const Jobs jobs;
  const Ended ended = jobs.brood("evolve exact-cost.toml --json");
  CHECK_THAT(ended.errors, has("searched by model, in place of cmaes"));
  const Node traits = ended.json().at("traits");
  CHECK(figure(traits, "x") * figure(traits, "y") >= 0.5);
  CHECK(figure(traits, "x") + figure(traits, "y") < 1.48);
}

TEST_CASE("A small game with no chance is played through") {
  const Jobs jobs;
  const Node result = jobs.brood("evolve twelve-settings.toml --json").json();
  CHECK(result.at("status").text() == "met");
  CHECK(result.at("traits").at("size").whole() == 3);
  CHECK(result.at("played").whole() == jobs.requests());
  CHECK(jobs.requests() < 100);

  const Node missed = jobs.brood("evolve twelve-settings.toml --json --set goal.target.v=7").json();
  CHECK(missed.at("shortfalls").items().at(0).at("cause").text() == "no_setting");
}

TEST_CASE("A game that is played through is ranked against the job's own player model alone") {
  const Jobs jobs;
  jobs.write("two.lua", R"(for line in io.lines() do
  local ask = require("dkjson").decode(line)
  local score = ask.player == "regular" and ask.genes.x or -5 * ask.genes.x
  print(('{"id":%d,"metrics":{"score":%d}}'):format(ask.id, score))
  io.flush()
end)");
  jobs.write("two.toml", R"(game.command = ["lua5.4", "two.lua"]
world.player = "regular"
goal.maximize = "score"
goal.when = [{ player = "expert", require = { score = { min = -37 } } }]
genes.x = { min = 0, max = 9, default = 2 })");
  CHECK(jobs.brood("evolve two.toml --json").json().at("traits").at("x").whole() == 7);
}

TEST_CASE(
    "With no budget, a game's run foretells its cost, stops once settled, and can be extended") {
  const Jobs jobs;
  jobs.write("coin.toml", R"(game.command = ["python3", "game.py", "honest-coin"]
goal.target.won = { value = 0.7, within = 0.06 }
genes.x = { min = 0.0, max = 1.0, default = 0.3 })");
  const Ended ended = jobs.brood("evolve coin.toml --json --out run");
  CHECK_THAT(ended.errors, has("likely"));
  const Node result = ended.json();
  CHECK(result.at("status").text() == "met");
  CHECK(figure(result.at("traits"), "x") == Approx(0.7).margin(0.06));
  CHECK(result.at("played").whole() == jobs.requests());
  CHECK(jobs.requests() < 6000);

  CHECK(jobs.brood("resume run --json").json().at("played").whole() < 40);
  CHECK(jobs.brood("resume run --json --budget 5000").json().at("digest").text() ==
        jobs.brood("evolve coin.toml --json --budget 5000").json().at("digest").text());
  CHECK_THAT(jobs.brood("evolve coin.toml --budget some").errors, has("or \"auto\""));
}

TEST_CASE("A ladder that is extended while it breeds equals one that was long from the start",
          "[slow]") {
  const Scratch scratch;
  const std::string evolve =
      "brood evolve " + ready("ladder") + " --set holdout=20 --set explain=0";
  const std::string whole = digest_of(scratch, evolve + " --out whole --budget 2500");
  digest_of(scratch, evolve + " --out part --budget 500");
  for (const char* budget : {"700", "1000", "1400", "1900"}) {
    CHECK(digest_of(scratch, std::string("brood resume part --budget ") + budget) != whole);
  }
  CHECK(digest_of(scratch, "brood resume part --budget 2500") == whole);
}

TEST_CASE("A sweep measures every metric along one gene or two") {
  const Jobs jobs;
  const Node line = jobs.brood("sweep twelve-settings.toml size --episodes 4 --json").json();
  REQUIRE(line.at("points").items().size() == 4);
  for (const Node& point : line.at("points").items()) {
    CHECK(figure(point.at("metrics").at("v")) == figure(point.at("values"), "size"));
  }
  CHECK(line.at("played").whole() == jobs.requests());

  const Node grid = jobs.brood("sweep twelve-settings.toml size reach --episodes 20 --json").json();
  REQUIRE(grid.at("points").items().size() == 12);
  const Node& far = grid.at("points").items()[7];
  CHECK(far.at("values").at("reach").text() == "far");
  CHECK(figure(far.at("metrics").at("v")) == 9);
  CHECK(far.at("status").text() == "met");
  CHECK_THAT(jobs.brood("sweep twelve-settings.toml size reach").out,
             has("size \\ reach") && has("met"));

  const Ended wrong = jobs.brood("sweep twelve-settings.toml sise");
  CHECK(wrong.status == 2);
  CHECK_THAT(wrong.errors, has("size"));
}

}  // namespace brood::test
