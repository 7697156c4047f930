// The user's own game, as a real process.
#include <csignal>

#include "evolve/tuner/space/gene_values.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/lua_game.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE(
    "brood init game writes a job that works, and its run resumes, scores and shows its request") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "brood init game mine").status == 0);
  const std::string evolve = "brood evolve mine/game.toml --set holdout=200 --json";
  const Ended first = shell(scratch, evolve + " --budget 1000 --out run --threads 1");
  CHECK_THAT(first.errors, has("will take about") && !has("warning"));
  const Node whole = shell(scratch, evolve + " --budget 2000 --out whole --threads 3").json();
  CHECK(found_gain(whole));
  const Ended resumed = shell(scratch, "cd mine && brood resume ../run --budget 2000 --json");
  CHECK_THAT(resumed.errors, has("This run's game is python3 game.py"));
  CHECK(resumed.json().at("digest").text() == whole.at("digest").text());
  CHECK(
      json_text(shell(scratch, "brood score mine/game.toml --personality run --episodes 200 --json")
                    .json()
                    .at("metrics")) == json_text(whole.at("metrics")));
  CHECK_THAT(
      shell(scratch,
            "brood replay run | grep '^{' >request.json && python3 mine/game.py <request.json")
          .out,
      has("\"damage\""));
}

TEST_CASE("A job through brood worker finds the same champion as in process") {
  const Scratch scratch;
  const std::string head = "budget = 1500\nholdout = 100\ngoal.maximize = 'damage_dealt'\n";
  std::string arena = head + "arena = 'dungeon'\n[genes]\n";
  const GeneSet genes = GeneSet::of(find_arena("dungeon").enemies);
  for (const Gene* gene : genes.all()) {
    if (gene->name != "state_time" && gene->name != "aim_lead" && gene->name != "zigzag_shape") {
      std::string value = json_text(values_node(*gene, gene->baseline));
      std::replace(value.begin(), value.end(), ':', '=');
      std::erase(value, '\n');
      arena += gene->name + " = " + value + "\n";
    }
  }
  scratch.write("arena.toml", arena);
  scratch.write(
      "game.toml",
      head +
          "game.command = ['brood', 'worker', 'arena.toml']\n"
          "world = {levels = ['crypt', 'sewer.txt', 'levels/cavern.txt'], player = "
          "'regular'}\n[genes]\n"
          "state_time = {min = 8, max = 60, default = 18}\naim_lead = {min = 0, max = 150, step = "
          "5, default = 50}\n"
          "zigzag_shape = {choices = ['square', 'triangle', 'sine'], default = 'sine'}\n");
  const Node inside = shell(scratch, "brood evolve arena.toml --json").json();
  const Node outside = shell(scratch, "brood evolve game.toml --json").json();
  for (const Node& trait : outside.at("traits").members()) {
    CHECK(json_text(trait) == json_text(inside.at("traits").at(trait.key())));
  }
  CHECK(json_text(inside.at("holdout")) != json_text(inside.at("baseline")));
  CHECK(json_text(outside.at("metrics")) == json_text(inside.at("metrics")));
}

TEST_CASE("A game that misbehaves is restarted, tried again, reported, and never rewarded") {
  const auto [misdeed, cause] = GENERATE(table<std::string, std::string>(
      {{"os.exit(3)", "exited with status 3"},
       {"while true do end", "it gave no reply in"},
       {"while true do io.write(('z'):rep(1e5)) end", "printed over the limit"},
       {"score = 'nonsense'", "not valid JSON"},
       {"score = 'null'", "score is null"},
       {"id = id + 1", "id is"}}));
  CAPTURE(misdeed);
  const Scratch scratch;
  // Only the best values fail, so a search that overlooked failures would end on them.
  write_game(scratch, "if x > 95 then io.stderr:write('my last words') " + misdeed + " end",
             misdeed == "while true do end" ? "timeout = 0.3" : "");
  const Node result =
      shell(scratch, "brood evolve game.toml --out run --json --budget 200 --threads 2").json();
  CHECK(result.at("failed").whole() > 0);
  CHECK(result.at("traits").at("x").whole() <= 95);
  CHECK(found_gain(result));
  const bool restarted =
      std::ssize(text_of(scratch / "spawns")) > 2 * result.at("failed").whole() - 4;
  CHECK(restarted == (misdeed != "score = 'null'"));
  CHECK_THAT(shell(scratch, "grep -a -A2 '^brood: ' run/game.log | cut -c1-300").out,
             has("with seed") && has(cause));
  CHECK(
      shell(scratch, "grep -aq 'Engine 1.0' run/game.log && grep -aq 'my last words' run/game.log")
          .status == 0);
  CHECK_FALSE(game_is_running(scratch));
}

TEST_CASE("An episode that fails only once is no failure") {
  const Scratch scratch;
  write_game(scratch, "");
  const std::string digest =
      shell(scratch, "brood evolve game.toml --json").json().at("digest").text();
  write_game(scratch, "served = (served or 0) + 1; if served == 50 then os.exit(1) end");
  const Node result = shell(scratch, "brood evolve game.toml --json --threads 1").json();
  CHECK(result.at("failed").whole() == 0);
  CHECK(result.at("digest").text() == digest);
}

TEST_CASE(
    "A game that does not answer or lacks the goal's metric is an error, before any run is made") {
  const Scratch scratch;
  const auto refusal = [&](const std::string& misdeed, const std::string& more = "") {
    write_game(scratch, misdeed);
    const Ended ended = shell(scratch, "brood evolve game.toml " + more);
    CHECK(ended.status == 2);
    return ended.errors;
  };
  CHECK_THAT(refusal("error('no such level')"),
             has("failed its trial episode") && has("no such level"));
  CHECK_THAT(refusal("io.read()", "--set game.startup_timeout=1"),
             has("no reply in 1 s") && has("flushed") && has("Engine 1.0"));
  CHECK_THAT(refusal("", "--set goal.maximize=kills"),
             has("lacks the goal's metric \"kills\"; it gave: score, won"));
  CHECK_THAT(refusal("", "--set 'game.command=[\"./gone\"]'"), has("cannot start ./gone"));
  CHECK_THAT(refusal("", "--set game.protocol=once"), has("without writing the file BROOD_REPLY"));
  CHECK_FALSE(std::filesystem::exists(scratch / "runs"));
}

TEST_CASE("A game that ignores its seed, or is not deterministic, gets a warning") {
  const Scratch scratch;
  write_game(scratch, "score = x");
  CHECK_THAT(shell(scratch, "brood evolve game.toml").errors, has("ignore its seed"));
  write_game(scratch, "score = x + id");
  CHECK_THAT(shell(scratch, "brood evolve game.toml").errors, has("not deterministic"));
}

TEST_CASE("A game that begins to fail always stops the run early, with the cause") {
  const Scratch scratch;
  write_game(scratch, "if id > 300 then error('the licence ran out') end");
  const Ended ended = shell(scratch, "brood evolve game.toml --budget 1e6");
  CHECK(ended.status == 1);
  CHECK_THAT(ended.errors, has("fails even with the baseline") && has("the licence ran out"));
  CHECK(text_of(scratch / "spawns").size() < 100);
}

TEST_CASE("No child, nor any child of it, outlives Brood") {
  const Scratch scratch;
  const int signal = GENERATE(SIGINT, SIGKILL);
  write_game(
      scratch,
      "if id > 20 then os.execute('touch stuck; lua5.4 -e \"while true do end\" - ' .. arg[1]) end",
      "timeout = 600");
  Process brood(scratch.path(), "exec brood evolve game.toml");
  REQUIRE(eventually([&] { return std::filesystem::exists(scratch / "stuck"); }));
  CHECK(game_is_running(scratch));
  brood.signal(signal);
  CHECK(brood.wait().status == 128 + signal);
  CHECK(eventually([&] { return !game_is_running(scratch); }));
}

TEST_CASE("A run that --time ends is the run of a smaller budget, and resumes", "[slow]") {
  const Scratch scratch;
  const std::string evolve = "brood evolve " + ready("floater") + " --set holdout=20 --json ";
  // Sanitizers slow an episode about tenfold, and a generation must fit in the time.
  const std::string limit = std::string_view(BROOD_C_FLAGS).empty() ? " --time 4s" : " --time 40s";
  const Node timed = shell(scratch, evolve + "--budget 1e9 --out timed" + limit).json();
  const std::int64_t budget = timed.at("budget").whole();
  const Node smaller = shell(scratch, evolve + "--budget " + std::to_string(budget)).json();
  CHECK(smaller.at("digest").text() == timed.at("digest").text());
  CHECK(smaller.at("finished").boolean());
  CHECK_FALSE(timed.at("finished").boolean());
  CHECK(shell(scratch, "brood resume timed --json" + limit).json().at("episodes").whole() > budget);
  CHECK_THAT(shell(scratch, evolve + "--time soon").errors,
             has("expected a number and s, m, h or d"));
}

TEST_CASE("The Lua game is tuned, and then plays better with its export") {
  const Scratch scratch;
  std::filesystem::copy(source_folder / "configs/games/lua", scratch.path());
  CHECK(found_gain(
      shell(scratch, "brood evolve paddles.toml --budget 2000 --set holdout=100 --out run --json")
          .json()));
  scratch.write(
      "own.lua",
      "return {speed = 0.4, reach = 2.0, foresight = 0.2, slice = 0.0, waiting = 'follow'}");
  const auto lead = [&](const std::string& file) {
    return std::stoi(shell(scratch, "lua5.4 paddles.lua score " + file +
                                        " $(seq 40) | awk '{sum += $1} END {print sum}'")
                         .out);
  };
  REQUIRE(shell(scratch, "brood export run --format lua --out tuned.lua").status == 0);
  CHECK(lead("tuned.lua") > lead("own.lua") + 80);
}

TEST_CASE("The C# game and the Godot project are tuned by their real programs", "[slow]") {
  const Scratch scratch;
  std::filesystem::copy(source_folder / "configs/games", scratch.path(),
                        std::filesystem::copy_options::recursive);
  REQUIRE(
      shell(scratch, "cd csharp && mcs -warnaserror -r:System.Web.Extensions Archer.cs").status ==
      0);
  CHECK(found_gain(shell(scratch, "brood evolve csharp/archer.toml --json").json()));
  CHECK(found_gain(
      shell(scratch,
            "HOME=$PWD brood evolve godot/turret.toml --budget 200 --set holdout=12 --json")
          .json()));
}

TEST_CASE("No metric is left out without a word") {
  const Scratch scratch;
  write_game(scratch, R"lua(
      local many = {score = 1}
      for i = 1, 70 do many["m" .. i] = i end
      print(require("dkjson").encode({id = id, metrics = many}))
      io.flush()
      local print = tostring)lua");
  CHECK_THAT(shell(scratch, "brood score game.toml --episodes 2").errors,
             has("over the limit of 64, so that one and any later are left out"));
  const Ended refused = shell(
      scratch, R"sh(brood score game.toml --set "game.metrics=[$(seq -s, -f "'m%g'" 64)]")sh");
  CHECK(refused.status == 2);
  CHECK_THAT(refused.errors, has(R"(with "m64", the metrics are over the limit of 64)"));
}

}  // namespace brood::test
