// The starters for matchups and for a campaign, as a user meets them.
#include "tests/support/commands.hpp"

namespace brood::test {
namespace {

/// Writes job.toml with those `keys`, for a game whose `won` is that Python expression.
void write_job(const Scratch& scratch, const std::string& won, const std::string& keys) {
  scratch.write("game.py", R"(import json, sys
for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    metrics = {"seconds": request["genes"]["health"], "won": )" +
                               won + R"(}
    print(json.dumps({"id": request["id"], "metrics": metrics}), flush=True)
)");
  scratch.write("job.toml", R"(budget = 400
      game.command = ["python3", "game.py"]
      genes.health = {min = 1, max = 999}
      )" + keys);
}

}  // namespace

TEST_CASE("The factions are made even, and every output shows each pair by itself") {
  const Scratch scratch;
  const Node result =
      shell(scratch,
            "brood init factions job >&2 && brood evolve job/factions.toml --out run --json")
          .json();
  CHECK(result.at("status").text() == "met");
  REQUIRE(result.at("aims").items().size() == 3);
  CHECK(result.at("aims").items()[2].at("sides").items()[1].text() == "dwarf");
  CHECK(result.at("matchups").items()[0].at("baseline").at("mean").number() > 0.7);
  CHECK(result.at("first_seat").at("low").number() > 0.55);
  CHECK_THAT(shell(scratch, "brood resume run").out,
             has("for elf against dwarf") && has("first seat"));
  CHECK_THAT(shell(scratch, "brood episodes run | head -1").out,
             has("player,first_side,second_side,seed"));
  CHECK_THAT(shell(scratch, "brood report run >&2 && cat run/report.html").out,
             has("Aim by aim") && has("shaded ahead"));
  CHECK_THAT(shell(scratch, "brood export run --format json").out, has("\"aims\""));
  CHECK_THAT(shell(scratch, "brood sweep job/factions.toml orc.health --episodes 12").out,
             has("won for orc against elf"));
}

TEST_CASE("A matchup that has an aim on one level is measured by itself on the held-out ones") {
  const Scratch scratch;
  write_job(scratch, "request['sides'][0] == 'orc'", R"(
      world = {levels = ["cave"], holdout_levels = ["moor"], sides = ["orc", "elf", "imp"]}
      goal.when = [{level = "cave", sides = ["orc", "elf"], target.won = 0.6}])");
  const std::string told = shell(scratch, "brood evolve job.toml --out run").out;
  CHECK_THAT(told.substr(told.find("On the levels that the search never saw")),
             has("won for orc against elf"));
  const Node elsewhere = shell(scratch, "brood resume run --json").json().at("holdout_levels");
  CHECK(elsewhere.at("holdout").at("mean").number() == 1);
}

TEST_CASE(
    "A campaign's requests carry their own level's value, flags and numbers as they were "
    "declared") {
  const Scratch scratch;
  shell(scratch, "brood init campaign .");
  const std::string evolve =
      R"(brood evolve campaign.toml --set 'game.command=["sh", "-c", "tee -a requests | python3 campaign.py"]' )"
      "--threads 1 --set 'genes.alertness.default=[0.2, 0.3, 0.4, 0.5]' --set "
      "genes.enrage.default=true ";
  const Node result = shell(scratch, evolve + "--budget 1500 --out run --json").json();
  CHECK(result.at("traits").at("alertness").members().size() == 4);
  CHECK(result.at("aims").items().back().at("player").text() == "expert");
  const std::string requests = text_of(scratch / "requests");
  CHECK_THAT(
      requests,
      has(R"("level":"hall","player":"novice","genes":{"alertness":0.4,"least_damage":2,"most_damage":6,"enrage":true,"rage":1.5})"));
  CHECK(shell(scratch, R"(grep '"enrage":false' requests | grep -vc '"rage":1.5}')").out == "0\n");

  CHECK(digest_of(scratch, "brood resume run --budget 2500") ==
        digest_of(scratch, evolve + "--budget 2500"));
  CHECK_THAT(shell(scratch, "brood report run >&2 && cat run/report.html").out,
             has("won, level by level"));
  CHECK_THAT(shell(scratch, "brood export run --format csharp").out,
             has("const bool Enrage") && has("const int MostDamage") && has("AlertnessKeep"));
  CHECK_THAT(
      shell(
          scratch,
          "brood sweep campaign.toml least_damage --episodes 10 --set genes.most_damage.default=4")
          .out,
      has("breaks"));
  CHECK(shell(scratch, "brood score campaign.toml --personality run --episodes 100 --json")
            .json()
            .at("aims")
            .items()
            .size() == 6);
}

TEST_CASE(
    "An arena takes a curve, a player of its own for one aim, a derived metric and a constraint") {
  const Scratch scratch;
  scratch.write("job.toml", R"(arena = "dungeon"
      budget = 600
      constraints = ["toughness >= 4 * damage"]
      metrics.slow = {of = "seconds", quantile = 0.9}
      goal.target.player_win_rate = [0.8, 0.6, 0.5]
      goal.when = [{level = "crypt", player = "novice", require.slow.max = 60}])");
  const Node result = shell(scratch, "brood evolve job.toml --out run --json").json();
  CHECK(result.at("aims").items().at(3).at("level").text() == "crypt.txt");
  CHECK(result.at("metrics").at("slow").at("mean").number() >
        result.at("metrics").at("seconds").at("mean").number());
  CHECK(shell(scratch, "brood report run").status == 0);
}

TEST_CASE("A pair's own aim replaces the even one of a when, and the run opens again") {
  const Scratch scratch;
  write_job(scratch, "1", R"(world = {sides = ["orc", "elf", "imp"], levels = ["l", "m"]}
      goal.when = [{level = "l", fair = {metric = "won", by = "pair"}},
                   {level = "l", sides = ["elf", "orc"], target.won = 0.6}])");
  const Node result = shell(scratch, "brood evolve job.toml --out run --json").json();
  CHECK(result.at("aims").items().size() == 3);
  CHECK(shell(scratch, "brood report run").status == 0);
}

TEST_CASE("An outcome that leaves 0 to 1 after the trial episode stops the run") {
  const Scratch scratch;
  write_job(scratch, "1 if count < 20 else -1", "world.sides = ['orc', 'elf']\ngoal.fair = 'won'");
  const Ended run = shell(scratch, "brood evolve job.toml --threads 1");
  CHECK(run.status == 2);
  CHECK_THAT(run.errors, has("the game gave -1 for won"));
}

TEST_CASE("A run ends and is stored though its goal's metric has no value") {
  const Scratch scratch;
  const std::string goal = GENERATE("'win_time'", "['win_time', 'seconds']");
  write_job(scratch, "0",
            "metrics.win_time = {of = 'seconds', where = 'won'}\ngoal.minimize = " + goal);
  const Ended run = shell(scratch, "brood evolve job.toml --out run");
  CHECK(run.status == 0);
  CHECK_THAT(run.out, !has(" nan"));
  CHECK(shell(scratch, "brood report run").status == 0);
}

}  // namespace brood::test
