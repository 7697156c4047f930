// The processes of the user's game: what they are given, and how they end.
#include <csignal>

#include "tests/support/commands.hpp"
#include "tests/support/lua_game.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

namespace fs = std::filesystem;

TEST_CASE("When a run ends well, each process sees the end of its input and has time to tidy up") {
  const Scratch scratch;
  write_game(scratch, "");
  scratch.write("game.lua",
                text_of(scratch / "game.lua") +
                    "\nos.execute('sleep 0.1'); io.open('tidied', 'a'):write('.'):close()");
  REQUIRE(shell(scratch, "brood evolve game.toml --threads 3").status == 0);
  CHECK(text_of(scratch / "tidied") == text_of(scratch / "spawns"));
}

TEST_CASE("Each worker has its own number and temporary folder, and its game's folder as PWD") {
  const Scratch scratch;
  write_game(scratch, R"lua(
      io.open("seen", "a"):write(os.getenv("BROOD_WORKER"), " ", os.getenv("TMPDIR"), " ", os.getenv("PWD"), "\n"):close()
      assert(io.open(os.getenv("TMPDIR") .. "/left", "w")):close())lua");
  fs::create_directory(scratch / "tmp");
  REQUIRE(shell(scratch,
                "TMPDIR=$PWD/tmp; export TMPDIR; cd tmp; brood score ../game.toml --threads 3 "
                "--episodes 600")
              .status == 0);
  CHECK(shell(scratch, "cut -d' ' -f1 seen | sort -u").out == "0\n1\n2\n");
  CHECK(shell(scratch, "cut -d' ' -f1,2 seen | sort -u | cut -d' ' -f2 | sort | uniq -d")
            .out.empty());
  CHECK(fs::equivalent(trimmed(shell(scratch, "cut -d' ' -f3 seen | sort -u | tr -d '\\n'").out),
                       scratch.path()));
  CHECK(fs::is_empty(scratch / "tmp"));
}

TEST_CASE("Nothing outlives Brood, though the game is wrapped or its helper leaves the session") {
  const Scratch scratch;
  const int signal = GENERATE(SIGINT, SIGKILL);
  write_game(scratch, R"lua(
      if id > 20 then
        os.execute("setsid lua5.4 -e 'os.execute(\"touch stuck; sleep 60\")' - " .. arg[1] .. " </dev/null &")
        os.execute("sleep 60")
      end)lua",
             "timeout = 600");
  const std::string command = "['timeout', '100', 'lua5.4', 'game.lua', 'marker" +
                              scratch.path().filename().string() + "']";
  scratch.write("run.sh", "TMPDIR=$PWD/tmp exec brood evolve game.toml --set \"game.command=" +
                              command + "\"");
  fs::create_directory(scratch / "tmp");
  Process brood(scratch.path(), "exec sh run.sh");
  REQUIRE(eventually([&] { return fs::exists(scratch / "stuck"); }));
  CHECK_FALSE(fs::is_empty(scratch / "tmp"));
  brood.signal(signal);
  CHECK(brood.wait().status == 128 + signal);
  CHECK(eventually([&] { return !game_is_running(scratch) && fs::is_empty(scratch / "tmp"); }));
}

TEST_CASE("Brood raises its limit of open files or refuses at once, and never blames the game") {
  const Scratch scratch;
  write_game(scratch, "");
  const std::string evolve = "brood evolve game.toml --json --set search.algorithm=random ";
  const Node many = shell(scratch, "ulimit -Sn 64; " + evolve + "--threads 40").json();
  CHECK(many.at("failed").whole() == 0);
  CHECK(many.at("digest").text() ==
        shell(scratch, evolve + "--threads 1").json().at("digest").text());
  const Ended refused = shell(scratch, "ulimit -n 30; " + evolve + "--threads 8 --out run");
  CHECK(refused.status == 2);
  CHECK_THAT(refused.errors, has("ulimit -n") && !has("the game failed"));
  CHECK_FALSE(fs::exists(scratch / "run"));
}

TEST_CASE("A game works when Brood starts with SIGCHLD ignored") {
  const Scratch scratch;
  write_game(scratch, "if x > 95 then os.exit(3) end");
  const Ended ended = shell(scratch, "env --ignore-signal=CHLD brood evolve game.toml --json");
  CHECK(found_gain(ended.json()));
  CHECK_THAT(ended.errors, has("exited with status 3"));
}

TEST_CASE("A run resumes though its game's folder has a name that is not UTF-8") {
  const Scratch scratch;
  write_game(scratch, "");
  REQUIRE(
      shell(scratch,
            "d=$(printf 'caf\\351'); mkdir $d; mv game.* $d; brood evolve $d/game.toml --out run")
          .status == 0);
  CHECK(found_gain(shell(scratch, "brood resume run --json --budget 600").json()));
}

TEST_CASE("The log says where it was cut, and keeps the failures that follow") {
  const Scratch scratch;
  write_game(
      scratch,
      "if id < 30 then print(('z'):rep(1e6)) elseif id > 100 and x > 90 then os.exit(3) end");
  const Node result = shell(scratch, "brood evolve game.toml --out run --json --budget 200").json();
  CHECK(result.at("failed").whole() > 0);
  CHECK(fs::file_size(scratch / "run/game.log") < 17 << 20);
  CHECK(lines_in(shell(scratch,
                       "sed -n '/the log is cut here/,$p' run/game.log | grep 'an episode failed'")
                     .out) == result.at("failed").whole());
}

TEST_CASE("A game gets its user's variables, but no request that was meant for another") {
  const Scratch scratch;
  write_game(scratch,
             R"(assert(os.getenv("BROOD_RENDER") == "off" and not os.getenv("BROOD_REQUEST")))");
  CHECK(
      shell(scratch, "export BROOD_RENDER=off BROOD_REQUEST=a; brood score game.toml --episodes 2")
          .status == 0);
}

TEST_CASE("A level on which every episode fails is named while the game still plays") {
  const Scratch scratch;
  write_game(scratch, "assert(request.level ~= 'cave')", "[world]\nlevels = ['wood', 'cave']");
  const std::string errors = shell(scratch, "brood score game.toml --episodes 24").errors;
  CHECK_THAT(errors, has("every episode on \"cave\" has failed") && !has("on \"wood\""));
}

}  // namespace brood::test
