// The loop from a game's data files and back, as a user goes through it.
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

void copy_example(const Scratch& scratch, const std::string& name) {
  std::filesystem::copy(source_folder / "configs/games" / name, scratch.path(),
                        std::filesystem::copy_options::recursive);
}

/// Freeciv refuses to run as root, and another user may not reach the checkout.
std::string freeciv_brood(const Scratch& scratch) {
  copy_example(scratch, "freeciv");
  shell(scratch, "cp -r /usr/share/games/freeciv/classic " + shell_word(BROOD_PROGRAM) +
                     " . && chmod -R a+rwX .");
  return std::string(geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups " : "") +
         "env HOME=. XDG_STATE_HOME=. TMPDIR=/tmp PATH=/usr/bin ./brood ";
}

double metric_in(const Node& result, const std::string& name) {
  return result.at("metrics").at(name).at("mean").number();
}

}  // namespace

TEST_CASE("Three commands tune a game that only loads its file, apply the result and check it") {
  const Scratch scratch;
  copy_example(scratch, "data");
  const std::string before = text_of(scratch / "data/monsters.csv");
  CHECK(shell(scratch, "brood check crawl.toml").status == 3);
  const Ended evolved = shell(scratch, "brood evolve crawl.toml --out run");
  CHECK_THAT(evolved.out, has("apply crawl.toml --personality run"));
  const Ended dry = shell(scratch, "brood apply crawl.toml --personality run --dry-run");
  CHECK(text_of(scratch / "data/monsters.csv") == before);
  CHECK(shell(scratch, "brood check crawl.toml --personality run").status == 0);

  scratch.write("diff", shell(scratch, "brood apply crawl.toml --personality run").out);
  CHECK(text_of(scratch / "diff") == dry.out);
  scratch.write("old.csv", before);
  CHECK(shell(scratch, "patch old.csv diff && cmp old.csv data/monsters.csv").status == 0);
  CHECK(text_of(scratch / "old.csv") != before);
  const Node plain =
      shell(scratch, "brood check crawl.toml --json --set game.patch_files=false").json();
  CHECK(metric_in(plain, "won") == Approx(0.75).margin(0.04));

  shell(scratch, "sed -i s/goblin,../goblin,13/ data/monsters.csv");
  const Ended stale = shell(scratch, "brood apply crawl.toml --personality run");
  CHECK(stale.status == 2);
  CHECK_THAT(stale.errors, has("data/monsters.csv:2: monsters.goblin.hp is 13, but was 12"));
  CHECK(shell(scratch,
              "brood apply crawl.toml --personality run --force && cmp old.csv data/monsters.csv")
            .status == 0);
}

TEST_CASE("The job that init writes for a data file is short, and runs") {
  const Scratch scratch;
  copy_example(scratch, "data");
  CHECK_THAT(shell(scratch, "brood init game --from data/monsters.csv").out, has("troll/aim"));
  CHECK(lines_in(shell(scratch, "grep -v -e '^#' -e '^$' game.toml").out) < 15);
  const Node result =
      shell(
          scratch,
          R"(brood evolve game.toml --budget 600 --json --set 'game.command=["python3", "crawl.py"]')")
          .json();
  CHECK(result.at("traits").at("damage").members().size() == 3);
  CHECK_FALSE(result.at("changed").items().empty());
}

TEST_CASE(
    "A run goes on with the data that it began with, by either protocol, and touches no file") {
  const Scratch scratch;
  shell(scratch, "mkdir game && echo 'hp = 5' > game/a.ini && echo 100 > game/more.txt");
  scratch.write("game/play", R"sh(play() {
    sum=$(($(cut -d= -f2 "$BROOD_DATA/a.ini") + $(cat "$BROOD_DATA/more.txt")))
    echo spoilt > "$BROOD_DATA/a.ini"
    printf '{"id":%s,"metrics":{"sum":%s}}\n' "$(echo "$1" | sed 's/{"id":\([0-9]*\).*/\1/')" $sum
  }
  if [ -n "$BROOD_REPLY" ]; then play "$(cat "$BROOD_REQUEST")" > "$BROOD_REPLY"; exit; fi
  while read -r line; do play "$line"; done)sh");
  scratch.write("job.toml", fmt::format(R"(holdout = 20
      game = {{command = ["sh", "play"], folder = "game", protocol = "{}", patch_files = true, copy_files = ["game/more.txt"]}}
      goal.maximize = "sum"
      genes.hp = {{file = "game/a.ini", at = "hp", min = 1, max = 9}})",
                                        GENERATE("lines", "once")));
  CHECK(shell(scratch, "brood evolve job.toml --budget 200 --out run --json")
            .json()
            .at("baseline")
            .at("mean")
            .number() == 105);
  CHECK(text_of(scratch / "game/a.ini") == "hp = 5\n");
  shell(scratch, "rm game/a.ini game/more.txt");
  const Node resumed = shell(scratch, "brood resume run --holdout 30 --json").json();
  CHECK(resumed.at("holdout").at("mean").number() == 109);
  CHECK(resumed.at("failed").whole() == 0);
}

TEST_CASE("A kill at any of apply's calls leaves each file whole, and the same command finishes") {
  const Scratch scratch;
  scratch.write("job.toml", R"(game.command = ["none"]
      goal.maximize = "x"
      genes.a = {file = "a.ini", at = "hp", min = 0, max = 9}
      genes.b = {file = "b.ini", at = "hp", min = 0, max = 9})");
  scratch.write("new.json", R"({"format": 1, "arena": "game", "traits": {"a": 7, "b": 8},
      "genes": {"a": {"min": 0, "max": 9, "default": 1}, "b": {"min": 0, "max": 9, "default": 2}}})");
  scratch.write("kill.c", R"(#include <signal.h>
      #include <stdlib.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      #include <fcntl.h>
      static void count(void) { static int calls; if (++calls == atoi(getenv("CALL"))) raise(SIGKILL); }
      int fsync(int file) { count(); return syscall(SYS_fsync, file); }
      int rename(const char* from, const char* to) { count(); return syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0); })");
  REQUIRE(shell(scratch, "gcc -shared -fPIC kill.c -o kill.so").status == 0);
  const std::string apply = "brood apply job.toml --personality new.json";
  for (int call = 1; call <= 4; ++call) {
    scratch.write("a.ini", "hp = 1\n");
    scratch.write("b.ini", "hp = 2\n");
    CHECK(shell(scratch,
                fmt::format("ASAN_OPTIONS=verify_asan_link_order=0 CALL={} LD_PRELOAD=./kill.so {}",
                            call, apply))
              .status == 128 + SIGKILL);
    CHECK(shell(scratch, "cat a.ini b.ini").out ==
          (call < 4 ? "hp = 1\nhp = 2\n" : "hp = 7\nhp = 2\n"));
    CHECK(shell(scratch, apply + " >&2 && cat a.ini b.ini && ls -A | grep part").out ==
          "hp = 7\nhp = 8\n");
  }
}

TEST_CASE("A check needs no genes, and its exit status tells what it has found") {
  const Scratch scratch;
  copy_example(scratch, "data");
  scratch.write("job.toml", "game.command = ['python3', 'crawl.py']\ngoal.target.won = 0.6");
  const Ended met =
      shell(scratch,
            "brood check job.toml --strict --json --set 'goal.target.won={value=0.6, within=0.2}'");
  CHECK(met.json().at("aims").items()[0].at("status").text() == "met");
  CHECK(met.json().at("played").whole() == met.json().at("episodes").whole() + 2);
  const Ended unsure = shell(scratch, "brood check job.toml --episodes 40");
  CHECK(unsure.status == 0);
  CHECK_THAT(unsure.errors, has("warning"));
  CHECK(shell(scratch, "brood check job.toml --episodes 40 --strict").status == 4);
  CHECK(shell(scratch, "brood check job.toml --set goal.target.won=0.2").status == 3);
  CHECK_THAT(shell(scratch, "brood evolve job.toml").errors, has("genes"));

  scratch.write("met.json", met.out);
  CHECK_THAT(shell(scratch, "brood check job.toml --episodes 40 --against met.json").out,
             has("every episode has given the same metrics"));
  CHECK_THAT(shell(scratch, "brood check job.toml --seed 2 --against met.json").errors,
             has("shares no episode"));
  CHECK_THAT(shell(scratch, "brood check job.toml --markdown crawl.py").errors,
             has("Brood did not write this file"));
}

TEST_CASE(
    "A check of a ladder plays each rung with its own values, and names stay text in Markdown") {
  const Scratch scratch;
  scratch.write("modes.json", R"({"easy": 1, "<b>|@hard": 5})");
  scratch.write(
      "job.toml",
      R"(game.command = ["sed", "-u", 's/,"seed".*"hp"\(:[0-9]*\).*/,"metrics":{"hp"\1}}/']
      ladder = [{name = "easy", target.hp = 1}, {name = "<b>|@hard", target.hp = 4}]
      genes.hp = {file = "modes.json", at = "{rung}", min = 1, max = 9})");
  const Ended ended = shell(scratch, "brood check job.toml --json --markdown out.md");
  CHECK(ended.status == 3);
  const Node result = parse_json(ended.out, "the result");
  CHECK(result.at("aims").items()[0].at("status").text() == "met");
  CHECK(result.at("aims").items()[1].at("holdout").at("mean").number() == 5);
  CHECK_THAT(text_of(scratch / "out.md"),
             has("| &lt;b&gt;\\|@<!-- -->hard: hp | 4 ± 0.12 | 5 (exactly) |") &&
                 has("missed: too hard") && has("| easy: hp | 1 ± 0.03 |"));
  CHECK(shell(scratch, "brood check job.toml --member easy --markdown out.md").status == 0);
  CHECK(shell(scratch, "brood check job.toml --markdown out.md --set 'game.command=[\"false\"]'")
            .status == 2);
  CHECK_THAT(text_of(scratch / "out.md"), has("has not come to an end") && !has("Met"));

  const Node run = shell(scratch, "brood evolve job.toml --budget 200 --out run --json").json();
  CHECK(run.at("members").items()[1].at("baseline").at("mean").number() == 5);
  CHECK_THAT(shell(scratch, "brood resume run").out, has("apply job.toml --personality run   #"));
  CHECK(shell(scratch, "brood apply job.toml --personality run && brood check job.toml --strict")
            .status == 0);
}

TEST_CASE("The step for CI passes an unchanged game, and tells what a change has broken") {
  const Scratch scratch;
  copy_example(scratch, "data");
  const std::string step =
      "PATH=" + shell_word(std::filesystem::path(BROOD_PROGRAM).parent_path()) +
      ":$PATH ./check-balance HEAD";
  shell(scratch,
        "sed -i s/0.75/0.6/ crawl.toml && git init -q && git add . && git -c user.name=a -c "
        "user.email=a@example.com commit -qm first");
  CHECK(shell(scratch, step).status == 0);
  shell(scratch, "sed -i s/troll,34/troll,44/ data/monsters.csv");
  CHECK(shell(scratch, step).status == 3);
  CHECK_THAT(text_of(scratch / "balance.md"),
             has("missed: too low") && has("| moved |") && has("| monsters.troll.hp | 34 | 44 |"));
  // The goal does not name this metric.
  CHECK_THAT(text_of(scratch / "balance.md"), has("| turns |"));
}

TEST_CASE("Freeciv plays a patched copy of its ruleset as it plays the applied one", "[slow]") {
  const Scratch scratch;
  const std::string brood = freeciv_brood(scratch);
  scratch.write("dear.json", R"({"format": 1, "arena": "game", "traits": {"settlers_cost": 100},
      "genes": {"settlers_cost": {"min": 20, "max": 100, "default": 40}}})");
  const std::string score = brood + "score freeciv.toml --episodes 2 --json ";
  const double patched =
      metric_in(shell(scratch, score + "--personality dear.json").json(), "cities");
  CHECK(patched < metric_in(shell(scratch, score).json(), "cities") - 1);
  CHECK_THAT(shell(scratch, brood + "apply freeciv.toml --personality dear.json").out,
             has("+build_cost    = 100"));
  CHECK(metric_in(shell(scratch, score + "--set game.patch_files=false").json(), "cities") ==
        patched);
}

TEST_CASE("Freeciv is tuned to its target, and the plain game confirms it", "[jobs]") {
  const Scratch scratch;
  const std::string brood = freeciv_brood(scratch);
  const std::string check = brood + "check freeciv.toml --strict --set game.patch_files=false";
  CHECK(shell(scratch, check).status == 3);
  CHECK(shell(scratch, brood + "evolve freeciv.toml --out run --json").json().at("status").text() ==
        "met");
  CHECK(shell(scratch, brood + "apply freeciv.toml --personality run").status == 0);
  CHECK(shell(scratch, check + " --seed 2").status == 0);
}

}  // namespace brood::test
