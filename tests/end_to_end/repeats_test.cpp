// Games that do not play an episode the same way twice, and runs whose past cannot be carried on.

#include "support/codecs.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/lua_game.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

std::int64_t bred_x(const Node& result) { return result.at("traits").at("x").whole(); }

}  // namespace

TEST_CASE("A game that keeps state between episodes stops the run, with the cause and the remedy") {
  const Scratch scratch;
  write_game(scratch, "armour = math.max(armour or 0, x); score = armour + x + seed % 7");
  const Ended ended = shell(scratch, "brood evolve game.toml --out run --budget 3000 --threads " +
                                         std::to_string(GENERATE(1, 3)));
  CHECK(ended.status == 1);
  CHECK_THAT(ended.errors,
             has("keeps state from one episode to the next") && has("Reset everything"));
  CHECK_FALSE(std::filesystem::exists(scratch / "run/champion.json"));
}

TEST_CASE("A leak that soon comes to rest stops the run too") {
  const Scratch scratch;
  write_game(scratch,
             "played = (played or 0) + 1; score = x + seed % 7 + (played > 12 and 50 or 0)");
  const Ended ended = shell(scratch, "brood evolve game.toml --out run --budget 3000 --threads 1");
  CHECK(ended.status == 1);
  CHECK_THAT(ended.errors, has("keeps state from one episode to the next"));
}

TEST_CASE("A game that changes during a run stops it, and resume then searches afresh") {
  const Scratch scratch;
  write_game(scratch,
             "if id > " + std::to_string(GENERATE(100, 300, 1280)) + " then score = score + 1 end");
  const Ended ended = shell(scratch, "brood evolve game.toml --out run --budget 1000");
  CHECK(ended.status == 1);
  CHECK_THAT(ended.errors, has("no longer plays as it did"));

  write_game(scratch, "");
  const Ended mended = shell(scratch, "brood resume run --json --budget 1500");
  CHECK_THAT(mended.errors, has("did not repeat itself") && has("new search"));
  CHECK(bred_x(mended.json()) > 90);
}

TEST_CASE("Processes that share a file stop the run, and those that use their own folders do not") {
  const Scratch scratch;
  const auto through = [&](const std::string& file) {
    write_game(scratch, "local name = " + file + R"lua(
        io.open(name, "w"):write(x):close()
        os.execute("sleep 0.002")
        local settings <close> = io.open(name)
        score = (tonumber(settings:read("a")) or x) + seed % 7)lua");
    return shell(scratch, "brood evolve game.toml --threads 4");
  };
  const Ended shared = through("'settings'");
  CHECK(shared.status == 1);
  CHECK_THAT(shared.errors, has("processes disturb each other") && has("TMPDIR"));
  const Ended apart = through("os.getenv('TMPDIR') .. '/settings'");
  CHECK(apart.status == 0);
  CHECK_THAT(apart.errors, !has("warning"));
}

TEST_CASE("A run whose game has changed says so, keeps its history, and finds the new best") {
  const Scratch scratch;
  write_game(scratch, "score = seed % 7 - math.abs(x - 20)");
  const Node before = shell(scratch, "brood evolve game.toml --out run --json --budget 600").json();
  CHECK(bred_x(before) == Approx(20).margin(2));
  CHECK_THAT(shell(scratch, "brood resume run --budget 700").errors, !has("changed"));

  write_game(scratch, "score = seed % 7 - math.abs(x - 80)");
  const Ended after = shell(scratch, "brood resume run --json --budget 2000");
  CHECK_THAT(after.errors, has("the game has changed") && has("keeps its history"));
  CHECK(bred_x(after.json()) == Approx(80).margin(2));
  CHECK(after.json().at("episodes").whole() <= 2000);
  CHECK(after.json().at("generations").whole() > before.at("generations").whole());
  CHECK(std::stoll(sql(scratch / "run/run.db", "SELECT count(*) FROM generations")) ==
        after.json().at("generations").whole());
}

TEST_CASE("A larger holdout of a game that has changed uses no episode of the old game") {
  const Scratch scratch;
  write_game(scratch, "");
  const Node before = shell(scratch, "brood evolve game.toml --out run --json").json();
  write_game(scratch, "score = score + 1000");
  const Ended after = shell(scratch, "brood resume run --json --holdout 21");
  CHECK_THAT(after.errors, has("the game has changed"));
  CHECK(after.json().at("holdout").at("mean").number() ==
        Approx(before.at("holdout").at("mean").number() + 1000).margin(1));
}

TEST_CASE("A change of the game is told once, and not by every later resume") {
  const Scratch scratch;
  write_game(scratch, "");
  REQUIRE(shell(scratch, "brood evolve game.toml --out run").status == 0);
  write_game(scratch, "score = score + 1000");
  CHECK_THAT(shell(scratch, "brood resume run --holdout 21").errors, has("has changed"));
  CHECK_THAT(shell(scratch, "brood resume run --holdout 22").errors, !has("has changed"));
}

TEST_CASE("Scores that were written before the game was found not to repeat are withdrawn") {
  const Scratch scratch;
  write_game(scratch, R"lua(
      local written <close> = io.open("run/champion.json")
      if written and not written:read("a"):find("unmeasured") then score = score + 1 end)lua");
  const Ended ended = shell(scratch, "brood evolve game.toml --out run --set explain=100");
  CHECK_THAT(ended.errors, has("no longer plays as it did"));
  CHECK(shell(scratch, "grep -q unmeasured run/champion.json").status == 0);
  CHECK(sql(scratch / "run/run.db", "SELECT count(verdict) FROM job") == "0");
}

TEST_CASE("A larger holdout counts each failure once, and none after the game is mended") {
  const Scratch scratch;
  write_game(scratch, "if seed % 10 == 3 then score = 'null' end");
  const auto failed_in = [&](const std::string& command) {
    return shell(scratch, "brood " + command + " --json").json().at("failed").whole();
  };
  const std::int64_t with_few = failed_in("evolve game.toml --out run --set explain=0");
  const std::int64_t with_many =
      failed_in("evolve game.toml --out whole --set holdout=200 --set explain=0");
  REQUIRE(with_many > with_few + 20);
  CHECK(failed_in("resume run --holdout 200") == with_many);
  write_game(scratch, "");
  CHECK(failed_in("resume run --holdout 201") <= with_few);
}

TEST_CASE("A generation in which every episode has failed is stored and reported") {
  const Scratch scratch;
  write_game(scratch, "if x ~= 10 then score = 'null' end");
  CHECK(shell(scratch, "brood evolve game.toml --out run --set explain=0").status == 0);
  CHECK(shell(scratch, "brood report run && ! grep -iw nan run/report.html").status == 0);
}

TEST_CASE("Processes that wear out, or a game that is out for a moment, change nothing") {
  const Scratch scratch;
  const auto result = [&](int threads) {
    return shell(scratch, "brood evolve game.toml --json --threads " + std::to_string(threads))
        .json();
  };
  write_game(scratch, "");
  const std::string digest = result(1).at("digest").text();
  const auto [misdeed, threads] =
      GENERATE(std::pair{"age = (age or 0) + 1; if age > 12 then os.exit(1) end", 4},
               std::pair{"if id >= 100 and id < 105 then score = 'null' end", 1},
               std::pair{"if id >= 100 and id < 103 then score = 'null' end", 1});
  write_game(scratch, misdeed);
  const Node disturbed = result(threads);
  CHECK(disturbed.at("failed").whole() == 0);
  CHECK(disturbed.at("digest").text() == digest);
}

TEST_CASE("A run of an arena's older rules goes on as a new search, and says so") {
  const Scratch scratch;
  const Node before = evolve_briefly(scratch, "--out run --budget 1500", "floater");
  std::string state = sql(scratch / "run/run.db", "SELECT search_state FROM job");
  const std::string key = "\"rules_version\":";
  state.at(state.find(key) + key.size()) = '0';
  Database(scratch / "run/run.db", Database::Access::write)
      .run("UPDATE job SET rules_version = 0, search_state = ?, state_crc = ?",
           {state, std::int64_t{crc_of(state)}});
  const Ended after = shell(scratch, "brood resume run --json --budget 2000");
  CHECK_THAT(after.errors, has("rules have changed") && has("from its best personality"));
  CHECK(after.json().at("holdout").at("mean").number() >
        0.95 * before.at("holdout").at("mean").number());
}

TEST_CASE("A game with chance of its own is never stopped, even if it passed for repeatable") {
  const Scratch scratch;
  const std::string chance = GENERATE("math.random() < 0.5 + x / 400", "math.random() < 0.97",
                                      "seed % 10 < 5 or math.random() < 0.1");
  CAPTURE(chance);
  write_game(scratch, "score = (" + chance + ") and 1 or 0");
  CHECK(shell(scratch, "brood evolve game.toml --out run --budget 1000").status == 0);
  CHECK(shell(scratch, "brood resume run --budget 1500").status == 0);
}

TEST_CASE("A held-out episode meets only a process that has played no other personality") {
  const Scratch scratch;
  write_game(scratch, R"lua(
      first = first or x
      mixed = mixed or x ~= first
      print(('{"id":%d,"metrics":{"score":%d,"mixed":%s}}'):format(id, score, mixed))
      io.flush()
      local print = tostring)lua");
  const Node result = shell(scratch, "brood evolve game.toml --out run --json --threads 3").json();
  CHECK(result.at("metrics").at("mixed").at("mean").number() == 0);
  CHECK(result.at("baseline_metrics").at("mixed").at("mean").number() == 0);
  CHECK(shell(scratch, "brood episodes run | grep -q ',search,.*,1,\"\".$'").status == 0);
}

}  // namespace brood::test
