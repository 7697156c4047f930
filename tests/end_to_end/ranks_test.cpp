// Real ranks, under mpirun, on this machine.
#include <csignal>

#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/lua_game.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace fs = std::filesystem;
namespace {

const std::string mpirun =
    "env ASAN_OPTIONS=detect_leaks=0 mpirun --allow-run-as-root --oversubscribe --bind-to none "
    "--mca pml ob1 --mca btl self,vader ";

/// Rank 0 runs `command`. The two others run it in an empty folder.
std::string on_three_ranks(const std::string& command) {
  return "mkdir -p bare; " + mpirun + "-n 1 " + command + " : -n 2 --wdir bare " + command;
}

std::vector<int> episodes_by_rank(const std::string& errors) {
  std::string line = errors.substr(errors.find("in all: "));
  std::erase(line, ',');
  std::vector<int> counts(3);
  REQUIRE(std::sscanf(line.c_str(), "in all: %d %d and %d", counts.data(), &counts[1],
                      &counts[2]) == 3);
  return counts;
}

}  // namespace

TEST_CASE(
    "Three ranks give one process's result, though only the first has the config and levels") {
  const Scratch scratch;
  const std::string job = GENERATE("dungeon", "arms-race");
  shell(scratch, "brood init " + job);
  const std::string evolve = "brood evolve " + job + ".toml --budget 3000 --set holdout=200 --json";
  const Ended shared = shell(scratch, on_three_ranks(evolve + " --out three --threads 2"));
  CHECK(shared.json().at("digest").text() ==
        shell(scratch, evolve + " --out one").json().at("digest").text());
  CHECK(text_of(scratch / "three/champion.json") == text_of(scratch / "one/champion.json"));
  CHECK_THAT(shared.errors, has("on 3 ranks") && has("on 6 threads in all"));
  for (const int episodes : episodes_by_rank(shared.errors)) {
    CHECK(episodes > 0);
  }
  CHECK(fs::is_empty(scratch / "bare"));
}

TEST_CASE("Ranks of any pace share the user's game, and rank 0 keeps the log", "[slow]") {
  const Scratch scratch;
  scratch.write("job/game.py", R"(import json, os, sys, time
print("hello from", os.environ.get("NAP"), flush=True)
for line in sys.stdin:
    ask = json.loads(line)
    time.sleep(float(os.environ.get("NAP", 0)))
    rare = {"jackpot": ask["seed"] % 3} if ask["genes"]["x"] > 60 and ask["seed"] % 2 else {}
    print(json.dumps({"id": ask["id"], "metrics": {"score": ask["genes"]["x"] + ask["seed"] % 7, **rare}}), flush=True)
)");
  scratch.write("job/job.toml", R"(budget = 600
holdout = 100
game.command = ["python3", "game.py"]
goal.maximize = "score"
genes.x = { min = 0, max = 99 })");
  const std::string evolve = "brood evolve job/job.toml --threads 1 --json --out ";
  const Ended shared = shell(scratch, mpirun + "-n 2 env NAP=0.001 " + evolve +
                                          "three : -n 1 env NAP=0.05 " + evolve + "three");
  const Node alone = shell(scratch, evolve + "one").json();
  CHECK(shared.json().at("digest").text() == alone.at("digest").text());
  CHECK(alone.at("metrics").at("jackpot").at("reported").whole() > 0);
  CHECK(json_text(shared.json().at("metrics")) == json_text(alone.at("metrics")));
  CHECK_THAT(text_of(scratch / "three/game.log"), has("hello from 0.05"));

  const Ended broken =
      shell(scratch, mpirun + "-n 2 " + evolve + "broken : -n 1 env NAP=x " + evolve + "broken");
  CHECK(broken.status == 1);
  CHECK_THAT(broken.errors,
             has("on rank 2: the game failed its trial episode") && has("ValueError"));
}

TEST_CASE("After a lost rank or Ctrl-C, the job resumes on any number of ranks") {
  const Scratch scratch;
  const bool lost = GENERATE(true, false);
  const std::string job = ready("floater") + " --set holdout=50";
  const std::string evolve = "brood evolve " + job + " --out run --budget 1e9";
  Process process(scratch.path(), "exec " + mpirun + "-n 2 " + evolve + " : -n 1 sh -c " +
                                      shell_line({"echo $$ >last; exec " + evolve}));
  REQUIRE(eventually([&] { return episodes_saved(scratch / "run") > 1000; }));
  lost ? void(shell(scratch, "kill -9 $(cat last)")) : process.signal(SIGINT);
  CHECK(process.wait().status != 0);

  const std::string budget =
      " --json --budget " + std::to_string(episodes_saved(scratch / "run") * 5 / 4 + 2000);
  CHECK(shell(scratch, (lost ? mpirun + "-n 2 " : "") + "brood resume run" + budget)
            .json()
            .at("digest")
            .text() == shell(scratch, "brood evolve " + job + budget).json().at("digest").text());
}

TEST_CASE("A rank that freezes has its episodes given to the others", "[slow]") {
  const Scratch scratch;
  write_game(scratch, R"lua(
      if id == 20 and os.getenv("FREEZES") then os.execute("kill -STOP $(cat last)") end)lua");
  const std::string evolve = "brood evolve game.toml --threads 1 --budget 3000 --out ";
  Process process(scratch.path(),
                  "exec " + mpirun + "-n 2 " + evolve + "three --json : -n 1 sh -c " +
                      shell_line({"echo $$ >last; FREEZES=1 exec " + evolve + "three"}));
  REQUIRE(eventually([&] { return process.out_so_far().ends_with("}\n"); }));
  shell(scratch, "kill -CONT $(cat last)");
  const Ended ended = process.wait();
  CHECK_THAT(ended.errors, has("rank 2 has been silent"));
  // Open MPI 4.1's own launcher now and then crashes as it tidies up after such a rank.
  CHECK((ended.status == 0 || ended.errors.find("(PMIx_server_finalize+") != std::string::npos));
  CHECK(parse_json(ended.out, "the result").at("digest").text() ==
        digest_of(scratch, evolve + "one"));
  CHECK(eventually([&] { return !game_is_running(scratch); }));
}

TEST_CASE("A mistake under mpirun is told once, and ends every rank") {
  const Ended ended = shell(Scratch(), on_three_ranks("brood evolve missing.toml"));
  CHECK(ended.status == 2);
  CHECK_THAT(ended.errors, has("missing.toml: cannot read"));
  CHECK(ended.errors.find("cannot read") == ended.errors.rfind("cannot read"));
}

TEST_CASE("Ranks check each rung of a ladder in turn, as one process does") {
  const Scratch scratch;
  const std::string check = "brood check " + ready("ladder") + " --episodes 300 --json";
  const auto records_of = [&](const std::string& command) {
    return parse_json(shell(scratch, command).out, command).at("records");
  };
  const Node alone = records_of(check);
  REQUIRE(alone.items().size() == 3);
  CHECK(json_text(records_of(on_three_ranks(check))) == json_text(alone));
}

}  // namespace brood::test
