// Runs that someone else has made.
#include "brood/tune.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace fs = std::filesystem;
namespace {

/// Its game leaves the file "started" behind, and it is made under another list of trusted runs.
void receive_run(const Scratch& scratch) {
  REQUIRE(shell(scratch,
                R"(brood init game job && XDG_STATE_HOME=$PWD/sender brood evolve job/game.toml \
      --out run --budget 200 --set holdout=8 --threads 1 \
      --set 'game.command=["sh", "-c", "touch ../started; exec python3 game.py", "\r\u001b[2K"]' && rm started)")
              .status == 0);
}

}  // namespace

TEST_CASE("A mailed run's command starts only when the user has seen it and agreed") {
  const Scratch scratch;
  receive_run(scratch);
  for (const char* reading :
       {"view run", "replay run", "report run", "export run --format lua", "resume run"}) {
    CHECK(shell(scratch, std::string("brood ") + reading).status == 0);
  }
  const Ended refused = shell(scratch, "echo y | brood resume run --budget 300");
  CHECK(refused.status == 2);
  CHECK_THAT(refused.errors, has("touch ../started") && has("$'\\x0d\\x1b[2K'") && has("--trust"));
  const auto answer = [&](const std::string& word) {
    return shell(scratch,
                 "echo " + word + " | script -qec 'brood resume run --budget 300' /dev/null");
  };
  CHECK_THAT(answer("n").out, has("Start that command? [y/N]"));
  REQUIRE_FALSE(fs::exists(scratch / "started"));

  CHECK(answer("y").status == 0);
  CHECK(fs::exists(scratch / "started"));
  CHECK(shell(scratch, "brood resume run --budget 400").status == 0);

  fs::rename(scratch / "job", scratch / "moved");
  CHECK_THAT(shell(scratch, "brood resume run --budget 500").errors, has("--game-folder"));
  const Ended moved = shell(scratch, "brood resume run --budget 500 --game-folder moved");
  CHECK(moved.status == 2);
  CHECK_THAT(moved.errors, has("its game has moved"));
  CHECK(shell(scratch, "brood resume run --budget 500 --game-folder moved --trust").status == 0);
  CHECK(shell(scratch, "brood resume run --budget 600").status == 0);
}

TEST_CASE("A program that resumes a mailed run does not start its command") {
  const Scratch scratch;
  receive_run(scratch);
  const std::string config = shell(scratch, "sed 's/^holdout.*/holdout = 8/' job/game.toml").out;
  const TuneOptions options{.out = scratch / "run", .resume = true, .quiet = true};
  CHECK_THROWS_WITH(tune(
                        config, [](Episode& episode) { episode.report("damage", 1); }, options),
                    has("only brood resume"));
  CHECK_FALSE(fs::exists(scratch / "started"));
}

TEST_CASE("Brood writes through no link in a mailed run") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  scratch.write("precious", "mine");
  const std::string name = GENERATE("report.html", "champion.replay", "run.db-wal");
  fs::remove(scratch / "run" / name);
  fs::create_symlink("../precious", scratch / "run" / name);
  CHECK_THAT(shell(scratch, "brood resume run --budget 400").errors, has("this is a link"));
  CHECK(shell(scratch, "brood report run").status != 0);
  CHECK(text_of(scratch / "precious") == "mine");
}

}  // namespace brood::test
