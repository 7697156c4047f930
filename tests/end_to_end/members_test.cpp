// Runs with several champions, and co-evolution.
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

double mean_at(const Node& node, std::string_view key) { return node.at(key).at("mean").number(); }

/// Whether two members' intervals lie apart in a metric.
bool differ(const Node& one, const Node& other, std::string_view metric) {
  const Node& a = one.at("metrics").at(metric);
  const Node& b = other.at("metrics").at(metric);
  return std::abs(a.at("mean").number() - b.at("mean").number()) >
         a.at("ci95").number() + b.at("ci95").number();
}

Node ready_run(const Scratch& scratch, std::string_view name, const std::string& more = "") {
  return shell(scratch, "brood evolve --json --out run --set explain=0 " + ready(name) + more)
      .json();
}

}  // namespace

TEST_CASE("The ready ladder meets its three targets within 0.03, in order", "[jobs]") {
  const Scratch scratch;
  const std::vector<Node> members =
      ready_run(scratch, "ladder", " --set holdout=36000").at("members").items();
  REQUIRE(members.size() == 3);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Node& member = members[i];
    CHECK(member.at("met").boolean());
    CHECK(mean_at(member, "holdout") == Approx(std::array{0.8, 0.5, 0.2}[i]).margin(0.03));
    const std::string episodes = std::to_string(member.at("holdout_episodes").whole());
    const Node scored =
        shell(scratch, "brood score --json --personality run --episodes " + episodes +
                           " --member " + member.at("name").text() + " " + ready("ladder"))
            .json();
    CHECK(mean_at(scored, "score") == mean_at(member, "holdout"));
    for (const char* gene : {"damage", "attack_rate"}) {
      CHECK(member.at("traits").at(gene).number() >=
            members[i == 0 ? 0 : i - 1].at("traits").at(gene).number());
    }
  }
}

TEST_CASE("The ready roster has eight who beat the baseline and differ by more than the noise",
          "[jobs]") {
  const std::vector<Node> members = ready_run(Scratch(), "roster").at("members").items();
  REQUIRE(members.size() == 8);
  for (const Node& one : members) {
    CHECK(found_gain(one));
    for (const Node& other : members) {
      CHECK((&one == &other || differ(one, other, "attacks") ||
             differ(one, other, "seconds_tracking")));
      CHECK((&one == &other || one.at("description").text() != other.at("description").text()));
    }
  }
}

TEST_CASE("Each ready job, run to half its budget and resumed, leaves the files of one long run",
          "[slow]") {
  const Scratch scratch;
  const std::string name = GENERATE("ladder", "roster", "tradeoff", "arms-race");
  CAPTURE(name);
  REQUIRE(shell(scratch, "brood init " + name).status == 0);
  const std::string evolve =
      "brood evolve " + name + ".toml --json --set holdout=60 --set explain=2000";
  const Node whole =
      shell(scratch, evolve + " --budget 4000 --threads 1 --out run && mv run whole").json();
  shell(scratch, evolve + " --budget 2000 --out run");
  for (const char* resume : {"brood resume run --budget 4000 --json", "brood resume run --json"}) {
    Node result = shell(scratch, resume).json();
    result.set("played", whole.at("played").whole());  // it counts only this command's episodes
    CHECK(json_text(result) == json_text(whole));
  }
  CHECK(shell(scratch, "diff -r -x run.db run whole").status == 0);
  CHECK(shell(scratch,
              "for f in $(find run -name '*.replay'); do brood replay $f --verify || exit; done")
            .status == 0);
}

TEST_CASE("A front says so if one of its members is the baseline") {
  const Scratch scratch;
  scratch.write("game.py", R"py(import json, sys
for line in sys.stdin:
    request = json.loads(line)
    x = request["genes"]["x"]
    print(json.dumps({"id": request["id"], "metrics": {"gain": x, "cost": x * x}}), flush=True)
)py");
  scratch.write("job.toml", R"(budget = 400
explain = 0
game.command = ["python3", "game.py"]
goal = {maximize = "gain", minimize = "cost"}
genes.x = {min = 0, max = 2, default = 0})");
  CHECK_THAT(shell(scratch, "brood evolve job.toml").out,
             has("front-3 is the baseline itself") && !has("front-2 is the baseline"));
}

TEST_CASE("A member is picked by name, and an export without one holds them all") {
  const Scratch scratch;
  const Node run = evolve_briefly(scratch, "--out run --budget 600 --set explain=0", "ladder");
  const std::string hard = json_text(run.at("members").items()[2].at("traits"));
  const std::string as_json = " --format json";
  CHECK(json_text(shell(scratch, "brood export run --member HARD" + as_json).json().at("traits")) ==
        hard);
  CHECK(json_text(shell(scratch, "brood export run" + as_json)
                      .json()
                      .at("members")
                      .at("hard")
                      .at("traits")) == hard);
  CHECK(json_text(shell(scratch, "brood export run --out all.json" + as_json +
                                     " && brood export all.json --member hard" + as_json)
                      .json()
                      .at("traits")) == hard);
  CHECK_THAT(shell(scratch, "brood export run --format c").out,
             has("DUNGEON_EASY_SPEED") && has("dungeon_hard_monster(void)"));
  CHECK_THAT(shell(scratch, "brood replay run --member normal").out, has("The normal champion"));
  CHECK_THAT(shell(scratch, "brood replay run").errors, has("any of easy, normal, hard"));
  CHECK_THAT(shell(scratch, "brood view run --member norml").errors,
             has("did you mean \"normal\""));
  CHECK_THAT(shell(scratch, "brood score " + ready("dungeon") + " --personality run").errors,
             has("pick one of easy"));
  CHECK_THAT(shell(scratch, "brood export run/members/easy --member easy" + as_json).errors,
             has("one champion"));
  CHECK(shell(scratch, "brood export run --out run/members/easy/champion.json" + as_json).status ==
        2);

  scratch.write("run/members/hard/champion.json",
                R"({"format": 1, "arena": "dungeon", "traits": {"speed": 1.001}})");
  CHECK_THAT(shell(scratch, "brood export run --format c").out, has("DUNGEON_HARD_SPEED 1.001"));
  CHECK_THAT(shell(scratch, "brood resume run --budget 700").errors,
             has("members/hard/champion.json.edited"));
}

TEST_CASE("Co-evolution in an arena gains against fixed opponents, on both sides", "[slow]") {
  const std::vector<Node> hall =
      evolve_briefly(Scratch(), "--budget 20000 --set holdout=1600", "arms-race")
          .at("hall_of_fame")
          .items();
  CHECK(mean_at(hall.back(), "enemy_against_model") > mean_at(hall[0], "enemy_against_model") + 15);
  CHECK(mean_at(hall.back(), "enemy_against_last") > mean_at(hall[0], "enemy_against_last") + 15);
  CHECK(mean_at(hall.back(), "baseline_against_player") <
        mean_at(hall[0], "baseline_against_player") - 15);
}

TEST_CASE("A target that is out of reach is reported with the nearest value") {
  const Scratch scratch;
  const std::string flags = "--out run --budget 3000 --set goal.target.damage_dealt=150";
  const Node aim = evolve_briefly(scratch, flags).at("aims").items().at(0);
  CHECK_FALSE(aim.at("met").boolean());
  CHECK(aim.at("nearest").number() > 70);
  CHECK_THAT(shell(scratch, "brood resume run").out, has("Missed, too low: damage_dealt is "));
}

TEST_CASE(
    "A wrong goal is refused before the game is started, and a metric that it lacks before the "
    "run") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "brood init game").status == 0);
  const std::string evolve = "brood evolve game.toml --out run ";
  CHECK(
      shell(
          scratch,
          evolve +
              R"(--set 'game.command=["touch", "started"]' --set 'goal.require.turns={min=9,max=1}')")
          .status == 2);
  CHECK_THAT(shell(scratch, evolve + "--set goal.require.turnz.min=9").errors,
             has("lacks the goal's metric \"turnz\""));
  CHECK(shell(scratch, "ls").out == "game.py\ngame.toml\n");
}

TEST_CASE("A ladder has met its goal only if every rung has, and a rung is scored as it was bred") {
  const Scratch scratch;
  scratch.write("ladder.toml", R"(arena = "maze"
      budget = 200
      holdout = 10
      ladder = [{name = "a", player = "novice", require.seconds.min = 1},
                {name = "b", player = "expert", target.seconds = 5000}])");
  const Node result = shell(scratch, "brood evolve ladder.toml --out run --json").json();
  CHECK(result.at("members").items()[0].at("met").boolean());
  CHECK_FALSE(result.at("met").boolean());

  const std::string score = "brood score ladder.toml --json --personality run/members/b";
  const Node own = shell(scratch, score).json();
  CHECK(own.at("rung").text() == "b");
  CHECK(json_text(own.at("score")) == json_text(result.at("members").items()[1].at("holdout")));
  CHECK(shell(scratch, score + " --member a").json().at("player").text() == "novice");
}

}  // namespace brood::test
