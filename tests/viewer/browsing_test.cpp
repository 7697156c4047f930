// Opening runs and files, and going through what they hold.
#include <csignal>
#include <set>

#include "evolve/project/store/run_store.hpp"
#include "sim/replay/replay_file.hpp"
#include "support/codecs.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/test.hpp"
#include "tests/viewer/driver.hpp"

namespace brood::test {
namespace {

using namespace std::chrono_literals;
using viewer::Key;

void alter_run(const Scratch& scratch, const std::string& statement) {
  const std::filesystem::path store = scratch / "run/run.db";
  sql(store, statement);
  sql(store, "UPDATE job SET verdict_crc = " +
                 std::to_string(crc_of(sql(store, "SELECT verdict FROM job"))));
}

/// Each file's name, time and content.
std::string state_of_run(const Scratch& scratch) {
  return shell(scratch, "find run -type f -printf '%p %T@\\n' -exec sha256sum {} + | sort").out;
}

Names listed_in(Driver& driver) {
  Names names;
  for (const viewer::Subject* subject : driver.ui().playback.subjects()) {
    names.push_back(subject->name);
  }
  return names;
}

}  // namespace

TEST_CASE("A run opens on its champion's replay, and the scores that it measures are the run's") {
  const Scratch scratch;
  const Node result = evolve_briefly(scratch);
  Driver driver(scratch, "run");
  CHECK(listed_in(driver) == Names{"champion", "baseline"});
  CHECK(driver.replay().scenes == load_replay(scratch / "run/champion.replay").scenes);
  CHECK(driver.score().mean == result.at("holdout").at("mean").number());
  CHECK(driver.score().ci95() == result.at("holdout").at("ci95").number());
  driver.click("baseline");
  CHECK(driver.replay().scenes == load_replay(scratch / "run/baseline.replay").scenes);
  CHECK(driver.score().mean == result.at("baseline").at("mean").number());
  driver.press(Key::tab);
  CHECK(driver.subject().name == "champion");
}

TEST_CASE("The worst, the typical and the best episode are those of the held-out ones") {
  const Scratch scratch;
  const bool minimize = GENERATE(false, true);
  evolve_briefly(scratch,
                 std::string("--out run --budget 400") +
                     (minimize ? " --set 'goal={minimize=\"score\"}'" : ""),
                 "floater");
  Driver driver(scratch, "run");
  CHECK(driver.replay().recipe.seed == load_replay(scratch / "run/champion.replay").recipe.seed);
  const viewer::Playback& playback = driver.ui().playback;
  std::vector<std::int64_t> scores;
  for (const Scenario& scenario :
       playback.simulation()->job().plan.holdout_scenarios().slice(0, 200)) {
    scores.push_back(
        playback.simulation()->levels().play(driver.subject().genome, scenario).counts[0]);
  }
  std::sort(scores.begin(), scores.end());
  if (minimize) {
    std::reverse(scores.begin(), scores.end());
  }
  for (const auto& [button, place] : {std::pair("Best", 199), {"Worst", 0}, {"Typical", 100}}) {
    driver.click(button);
    driver.settle();
    CHECK(driver.replay().scenes.back().gauges[0] == scores[place]);
  }
  const Seed typical = driver.replay().recipe.seed;
  driver.type("n");
  CHECK(driver.replay().recipe.seed != typical);
}

TEST_CASE("Each generation's best can be watched, beside another, on one seed and in step") {
  const Scratch scratch;
  evolve_briefly(scratch);
  const auto first_by = [&](const std::string& order) {
    return GenerationBest{.stored =
                              sql(scratch / "run/run.db",
                                  "SELECT genome FROM candidates WHERE rank = 1 ORDER BY " + order)}
        .genome();
  };
  Driver driver(scratch, "run");
  const Seed seed = driver.replay().recipe.seed;
  driver.click("generations", 0);
  driver.press(Key::page_down);
  driver.click("generations", 100, viewer::Button::right);
  CHECK(driver.subject(0).name == "generation 2");
  CHECK(parameters_of(driver.replay(0).recipe).enemies == first_by("generation LIMIT 1 OFFSET 1"));
  CHECK(parameters_of(driver.replay(1).recipe).enemies == first_by("generation DESC"));
  CHECK(driver.replay(0).recipe.seed == seed);

  driver.type("n");
  driver.app.advance(5s);
  CHECK(driver.replay(1).recipe.seed == driver.replay(0).recipe.seed);
  for (const std::size_t side : {0, 1}) {
    CHECK(driver.game(side) == draw_frame(driver.replay(side), 91, {.states = true}));
  }
  driver.press(Key::end);
  for (const std::size_t side : {0, 1}) {
    CHECK(driver.ui().view(side).tick == driver.replay(side).last_tick());
  }
  driver.type("c");
  CHECK(driver.ui().sides() == 1);
}

TEST_CASE("A ladder's rungs meet their own player models, and a member can be opened by name") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 300 --set explain=0", "ladder");
  Driver driver(scratch, viewer::open_library(scratch / "run", "HARD"));
  CHECK(listed_in(driver) == Names{"easy", "normal", "hard", "baseline"});
  CHECK(driver.replay().scenes == load_replay(scratch / "run/members/hard/champion.replay").scenes);
  driver.click("easy");
  driver.click("Typical");
  driver.settle();
  CHECK(driver.replay().recipe.traits ==
        load_replay(scratch / "run/members/easy/champion.replay").recipe.traits);
  CHECK(Driver(scratch, "run/members/normal/").subject().name == "normal");
  CHECK_THAT(refusal_of([&] { viewer::open_library(scratch / "run", "hurd"); }), has("hard"));
}

TEST_CASE("Every cell of a roster, point of a front and era of an arms race can be watched") {
  const Scratch scratch;
  const auto [job, key, last] = GENERATE(
      table<std::string, std::string, std::string>({{"roster", "cells", "cell"},
                                                    {"tradeoff", "front", "point"},
                                                    {"arms-race", "hall_of_fame", "era"}}));
  const std::size_t count =
      evolve_briefly(
          scratch,
          "--out run --budget 1500 --set explain=0 --set 'metrics.brief={of=\"seconds\",max=20}'",
          job)
          .at(key)
          .items()
          .size();
  Driver driver(scratch, "run");
  for (std::size_t step = 1; step < listed_in(driver).size(); ++step) {
    driver.press(Key::tab);
    REQUIRE(driver.ui().message.text.empty());
  }
  CHECK(driver.subject().name == last + " " + std::to_string(count));
  driver.place_of(driver.subject().name);  // the list has scrolled to it
  if (job == "arms-race") {
    CHECK(parameters_of(driver.replay().recipe).player ==
          parameters_of(load_replay(scratch / "run/rival.replay").recipe).player);
  }
}

TEST_CASE("A run is followed as it evolves, and ends as it does when no one watches") {
  const Scratch scratch;
  const std::string options =
      " --budget 12000 --set holdout=200 --set explain=0 --threads 1 --json";
  const Node alone =
      shell(scratch, "brood evolve " + ready("maze") + options + " --out alone").json();
  Process evolving(scratch.path(), "exec brood evolve " + ready("maze") + options + " --out run");
  REQUIRE(eventually([&] { return std::filesystem::exists(scratch / "run/run.db"); }));
  Driver driver(scratch, "run");
  std::set<std::string> shown;
  REQUIRE(eventually([&] {
    driver.app.advance(10min);
    shown.insert(driver.subject().name);
    return !driver.ui().playback.following();
  }));
  CHECK(driver.ui().message.text.empty());
  CHECK(driver.subject().name == "champion");
  CHECK(shown.size() > 2);
  const Node watched = evolving.wait().json();
  CHECK(watched.at("digest").text() == alone.at("digest").text());
  CHECK(static_cast<std::int64_t>(driver.ui().playback.generations()) ==
        watched.at("generations").whole());
  CHECK(shell(scratch, "ls run").out == shell(scratch, "ls alone").out);

  // It can be extended while it is open.
  CHECK(shell(scratch, "brood resume run --budget 13000").status == 0);
  driver.app.advance(1s);
  CHECK(static_cast<std::int64_t>(driver.ui().playback.generations()) >
        watched.at("generations").whole());
}

TEST_CASE("Viewing changes no file of a run, even of one that was killed") {
  const Scratch scratch;
  if (GENERATE(false, true)) {
    Process evolving(scratch.path(),
                     "exec brood evolve " + ready("dungeon") + " --out run --set holdout=20");
    REQUIRE(eventually([&] { return episodes_saved(scratch / "run") > 1000; }));
    evolving.signal(SIGKILL);
    evolving.wait();
  } else {
    evolve_briefly(scratch);
  }
  const std::string before = state_of_run(scratch);
  {
    Driver driver(scratch, "run");
    CHECK(driver.ui().playback.generations() > 0);
    driver.type("3");
    driver.click("speed[0]", 10);
    driver.type("kpc\rd");
    driver.app.advance(1s);
    driver.app.finish();
  }
  CHECK(state_of_run(scratch) == before);
  CHECK(shell(scratch, "ls *.json *.png *.replay").out ==
        "dungeon-match.replay\ndungeon-tuned.json\ndungeon.png\n");
}

TEST_CASE("A replay or a run made under older rules plays, and says which rules made it") {
  const Scratch scratch;
  evolve_briefly(scratch);
  Replay old = load_replay(scratch / "run/champion.replay");
  old.recipe.rules_version = 0;
  old.recipe.traits.clear();
  save_replay(scratch / "run/champion.replay", old);
  alter_run(scratch, "UPDATE job SET rules_version = 0");
  Driver driver(scratch, GENERATE("run", "run/champion.replay"));
  CHECK_THAT(driver.ui().playback.library().notice, has("version 0 of the dungeon rules"));
  driver.app.advance(5s);
  CHECK(driver.game() == draw_frame(old, 91, {.states = true}));
  for (const char key : std::string_view("\rabnk+l\x06")) {
    driver.ui().message = {};
    driver.press(Key{key});
    CHECK_THAT(driver.ui().message.text, has("can be watched but not played again"));
  }
  driver.ui().message = {};
  driver.type("m");
  CHECK(driver.ui().creature == 0);
  driver.type("3c\t");
  driver.screen();
  CHECK(driver.ui().message.text.empty());
}

TEST_CASE("A damaged or newer file gets a message, and what was open stays") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 400", "floater");
  const std::string packed = text_of(scratch / "run/champion.replay");
  std::string newer = decompress(packed, 1 << 26);
  newer.replace(newer.find("\"format\":1"), 10, "\"format\":7");
  scratch.write("newer.replay", compress(newer));
  scratch.write("cut.replay", packed.substr(0, packed.size() / 2));
  scratch.write("notes.txt", "hello");
  scratch.write("bad.json", R"({"format": 1, "arena": "floater", "traits": {"speed": 99}})");
  shell(scratch, "cp -r run newer && cp -r run cut && truncate -s 5000 cut/run.db && mkdir empty");
  sql(scratch / "newer/run.db", "PRAGMA user_version = 7");
  Driver driver(scratch, "run");
  for (const auto& [file, cause] : {std::pair("newer.replay", "newer Brood"),
                                    {"newer", "newer Brood"},
                                    {"cut.replay", "damaged"},
                                    {"cut", "damaged"},
                                    {"notes.txt", "not a replay"},
                                    {"bad.json", "speed"},
                                    {"empty", "not a run"},
                                    {"absent", "no such run"}}) {
    CAPTURE(file);
    driver.app.drop(scratch / file);
    CHECK_THAT(driver.ui().message.text, has(file) && has(cause));
    CHECK(driver.subject().name == "champion");
    const Ended ended = shell(scratch, std::string("brood view ") + file);
    CHECK(ended.status == 2);
    CHECK_THAT(ended.errors, has(file) && has(cause));
  }
}

TEST_CASE("A run whose rows are damaged is refused, or the row is when it is picked") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 400", "floater");
  const std::string damage =
      GENERATE("genome = '[1]'", "genome = '[0,0,0,0,0,0,0,-9]'", "genome = 'x'");
  alter_run(scratch, "UPDATE candidates SET " + damage);
  Driver driver(scratch, "run");
  driver.press(Key::page_down);
  CHECK(driver.ui().message.trouble);
  CHECK(driver.subject().name == "champion");
  for (const char* change :
       {"'$.members[0].rung', 5", "'$.members[0].genome', json('[]')", "'$.members', json('[]')"}) {
    alter_run(scratch,
              std::string("UPDATE job SET verdict = json_set(verdict, '$.members[0].rung', 0, ") +
                  change + ")");
    CHECK_THAT(refusal_of([&] { Driver(scratch, "run"); }), has("damaged") || has("no valid"));
  }
}

TEST_CASE("A dropped personality joins the list, and a dropped replay takes its place") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 400", "floater");
  Driver driver(scratch, "run");
  const Seed seed = driver.replay().recipe.seed;
  driver.app.drop(scratch / write_champion(scratch, "floater"));
  CHECK(listed_in(driver) == Names{"champion", "baseline", "floater.json"});
  CHECK(driver.subject().name == "floater.json");
  CHECK(driver.replay().recipe.seed == seed);
  save_replay(scratch / "a.replay", Experiment("maze", "", {}, "expert").replay(5));
  driver.app.drop(scratch / "a.replay");
  driver.type("c");
  CHECK_THAT(driver.app.title(), has("maze test beside baseline"));
  CHECK(driver.replay(1).scenes == driver.replay(0).scenes);
}

TEST_CASE("Where a goal names two player models, the episodes against each can be watched") {
  const Scratch scratch;
  evolve_briefly(scratch, R"(--out run --budget 300 --set explain=0 --set 'goal={when=[
      {player="novice", target={player_win_rate=0.5}}, {player="expert", target={player_win_rate=0.9}}]}')");
  Driver driver(scratch, "run");
  std::set<Values> players;
  std::set<Seed> seeds;
  for (int shown = 0; shown < 24; ++shown) {
    driver.type("n");
    players.insert(parameters_of(driver.replay().recipe).player);
    seeds.insert(driver.replay().recipe.seed);
  }
  CHECK(players.size() == 2);
  CHECK(seeds.size() >= 12);
}

}  // namespace brood::test
