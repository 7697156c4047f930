#include <csignal>
#include <sstream>

#include "evolve/tuner/space/gene_text.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace fs = std::filesystem;

TEST_CASE("Each ready job beats its baseline, and breeds the champion that is stored for it",
          "[jobs]") {
  const Scratch scratch;
  for (const Arena& arena : all_arenas()) {
    CAPTURE(arena.name);
    const Node result = shell(scratch, "brood evolve --json " + ready(arena.name)).json();
    CHECK(found_gain(result));
    CHECK(text_of(scratch / result.at("champion").text()) ==
          text_of(source_folder / "configs/champions" / (std::string(arena.name) + ".json")));
  }
}

TEST_CASE("A run that starts from an earlier one keeps its lead, and resumes without it",
          "[slow]") {
  const Scratch scratch;
  const auto score_of = [](const Node& result) { return result.at("holdout").at("mean").number(); };
  const double first = score_of(evolve_briefly(scratch, "--out first --budget 6000"));
  const std::string brief = " --seed 2 --set search.start=first --set search.algorithm=" +
                            std::string(GENERATE("ga", "cmaes"));
  CHECK(score_of(evolve_briefly(scratch, "--out half --budget 400" + brief)) > first - 5);
  CHECK(score_of(evolve_briefly(scratch, "--out cold --budget 400 --seed 2")) < first - 5);
  const Node whole = evolve_briefly(scratch, "--out whole --budget 900" + brief);
  fs::remove_all(scratch / "first");
  CHECK(shell(scratch, "brood resume half --budget 900 --json").json().at("digest").text() ==
        whole.at("digest").text());
}

TEST_CASE("A champion beats the baseline on a public level", "[slow]") {
  if (const auto maps = public_maps()) {
    const Scratch scratch;
    fs::copy(*maps / "movingai/den312d.map", scratch.path());
    for (const std::string& arena : names_of(all_arenas())) {
      CAPTURE(arena);
      CHECK(found_gain(evolve_briefly(
          scratch, "--budget 5000 --set holdout=1000 --set 'world.levels=[\"den312d.map\"]'",
          arena)));
    }
  }
}

TEST_CASE("A dungeon job runs on Freedoom's first maps, and its stored levels play as the WADs did",
          "[slow]") {
  const Scratch scratch;
  const std::string levels =
      R"( --set 'world.levels=["/usr/share/games/doom/freedoom1.wad#E1M1", "/usr/share/games/doom/freedoom2.wad#MAP01"]')";
  const Node whole = evolve_briefly(scratch, "--out whole --budget 1200" + levels);
  CHECK(found_gain(whole));
  evolve_briefly(scratch, "--out half --budget 300" + levels);
  CHECK(shell(scratch, "brood resume half --budget 1200 --json").json().at("digest").text() ==
        whole.at("digest").text());
  CHECK(shell(scratch, "brood replay whole --verify").status == 0);
}

TEST_CASE("A job plays a Tiled map by its rule for walls") {
  if (const auto maps = public_maps()) {
    const std::string level =
        "world.levels=[\"" + (*maps / "tiled/tmwa/maps/011-3.tmx").string() + "\"]";
    CHECK(found_gain(evolve_briefly(
        Scratch(),
        "--budget 2000 --set world.walls=layer:Collision --set " + shell_line({level}))));
  }
}

TEST_CASE("A new user can go from init to a table and the commands to watch and export") {
  const Scratch scratch;
  CHECK_THAT(shell(scratch, "brood init dungeon 'my job'").out,
             has("brood evolve 'my job/dungeon.toml'"));
  const Ended ended =
      shell(scratch, "brood evolve 'my job/dungeon.toml' --budget 2000 --set holdout=200");
  CHECK(ended.status == 0);
  CHECK_THAT(ended.errors, has("%") && has("latest tries") && has("s left"));
  CHECK_THAT(ended.out, has("points spent") && has("Better: damage_dealt is") &&
                            has("brood view runs/dungeon") && has("brood export runs/dungeon"));

  scratch.write("my job/dungeon.toml", "# mine\n");
  CHECK(shell(scratch, "brood init dungeon 'my job'").status == 2);
  CHECK(text_of(scratch / "my job/dungeon.toml") == "# mine\n");
}

TEST_CASE("When nothing can be gained, Brood says so") {
  const Scratch scratch;
  scratch.write("safe.txt", "P.E..............B\n");
  CHECK_THAT(shell(scratch, "brood evolve " + ready("dungeon") +
                                " --budget 300 --set 'world.levels=[\"safe.txt\"]'")
                 .out,
             has("No gain: ") && has("Nearly every episode gave it the same value"));
}

TEST_CASE("Held-out levels are reported apart") {
  const Scratch scratch;
  scratch.write("hall.txt", "P......G......E\n");
  const Node result =
      evolve_briefly(scratch, "--budget 300 --set 'world.holdout_levels=[\"hall.txt\"]'");
  CHECK(result.at("digest").text() == evolve_briefly(scratch, "--budget 300").at("digest").text());
  CHECK(result.at("holdout_levels").at("baseline").at("mean").number() <
        result.at("baseline").at("mean").number());
}

TEST_CASE("An existing run is never overwritten") {
  const Scratch scratch;
  CHECK(evolve_briefly(scratch, "--budget 200").at("run").text() == "runs/dungeon");
  const std::string store = text_of(scratch / "runs/dungeon/run.db");
  CHECK(evolve_briefly(scratch, "--budget 200 --seed 2").at("run").text() == "runs/dungeon-2");
  const Ended refused = shell(scratch, "brood evolve " + ready("dungeon") + " --out runs/dungeon");
  CHECK(refused.status == 2);
  CHECK_THAT(refused.errors, has("never overwrites"));
  CHECK((text_of(scratch / "runs/dungeon/run.db") == store));
}

TEST_CASE("A run that is moved, loses its config and levels, and is extended equals one long run") {
  const Scratch scratch;
  const Node whole = evolve_briefly(scratch, "--out whole --budget 2000");
  REQUIRE(shell(scratch,
                "brood init dungeon job && brood evolve job/dungeon.toml --set holdout=200 "
                "--budget 1000 --out half "
                "&& mv half moved && rm -r job")
              .status == 0);
  CHECK(shell(scratch, "brood resume moved --budget 2000 --json").json().at("digest").text() ==
        whole.at("digest").text());
  CHECK(text_of(scratch / "moved/champion.json") == text_of(scratch / "whole/champion.json"));
  Node again = shell(scratch, "brood resume whole --json").json();
  CHECK(again.at("played").whole() == 0);
  again.set("played", whole.at("played").whole());
  CHECK(json_text(again) == json_text(whole));
  CHECK_THAT(shell(scratch, "brood resume whole --budget 500").errors,
             has("--budget must be larger"));
}

TEST_CASE("Extending a run keeps a champion that was edited by hand") {
  const Scratch scratch;
  evolve_briefly(scratch);
  const std::string edited = R"({"format": 1, "arena": "dungeon", "traits": {"speed": 1.001}})";
  scratch.write("run/champion.json", edited);
  CHECK_THAT(shell(scratch, "brood resume run --budget 1500").errors,
             has("kept as run/champion.json.edited"));
  CHECK(text_of(scratch / "run/champion.json.edited") == edited);
}

TEST_CASE("A run that is interrupted or killed resumes to the same digest") {
  const Scratch scratch;
  const int signal = GENERATE(SIGINT, SIGKILL);
  Process process(scratch.path(), "exec brood evolve " + ready("dungeon") +
                                      " --out 'a run' --budget 1e9 --set holdout=200");
  REQUIRE(eventually([&] { return episodes_saved(scratch / "a run") > 400; }));
  CHECK_THAT(shell(scratch, "brood resume 'a run'").errors,
             has("another Brood is working on this run"));
  process.signal(signal);
  const Ended ended = process.wait();
  CHECK(ended.status == 128 + signal);
  if (signal == SIGINT) {
    CHECK_THAT(ended.errors, has("brood resume 'a run'"));
    CHECK(shell(scratch, "ls 'a run'").out == "run.db\n");
  }
  CHECK_THAT(shell(scratch, "brood export 'a run' --format c").errors,
             has("brood resume finishes it"));

  CHECK_THAT(shell(scratch, "brood resume 'a run' --budget 200").errors,
             has("its budget must be at least"));
  const std::string budget = std::to_string(2 * episodes_saved(scratch / "a run"));
  CHECK(
      shell(scratch, "brood resume 'a run' --json --budget " + budget).json().at("digest").text() ==
      evolve_briefly(scratch, "--budget " + budget).at("digest").text());
}

TEST_CASE("A store that is damaged or newer is refused and left as it is") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 200");
  const auto refusal = [&] {
    const std::string before = text_of(scratch / "run/run.db");
    const Ended ended = shell(scratch, "brood resume run --budget 900");
    CHECK(ended.status == 2);
    CHECK((text_of(scratch / "run/run.db") == before));
    return ended.errors;
  };
  sql(scratch / "run/run.db", "PRAGMA user_version = 99");
  CHECK_THAT(refusal(), has("this run has format 99"));
  scratch.write("run/run.db", std::string(5000, 'x'));
  CHECK_THAT(refusal(), has("damaged"));
}

TEST_CASE("A neural brain is evolved in both arenas that have one", "[jobs]") {
  const Scratch scratch;
  for (const char* arena : {"dungeon", "marauder"}) {
    // With every other gene pinned, any gain is the network's.
    std::string pins = " --budget 36000 --set holdout=1000 --set genes.brain=neural";
    const GeneSet genes = GeneSet::of(find_arena(arena).enemies);
    for (const Gene* gene : genes.all()) {
      if (gene->kind != TraitKind::weights && gene->kind != TraitKind::table &&
          gene->name != "brain") {
        pins += " --set genes." + gene->name + "=" + values_text(*gene, gene->baseline);
      }
    }
    const Node result = evolve_briefly(scratch, pins, arena);
    CHECK(result.at("traits").at("brain").text() == "neural");
    CHECK(found_gain(result));
  }
}

TEST_CASE("A run goes on when no one reads its progress") {
  const Scratch scratch;
  const std::string evolve = "brood evolve " + ready("floater") + " --budget 4000";
  shell(scratch,
        evolve + " --out piped 2>&1 >/dev/null | head -c 1; " + evolve + " --out full 2>/dev/full");
  CHECK(text_of(scratch / "piped/champion.json") == text_of(scratch / "full/champion.json"));
}

}  // namespace brood::test
