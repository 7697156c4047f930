// What a run keeps of each episode, and how it goes on from that.
#include <csignal>

#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/lua_game.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

namespace fs = std::filesystem;
namespace {

/// At the request whose number is in STOP_AT, this game sends Brood the signal that is in STOP_BY,
/// and does not reply.
const std::string stopping = R"lua(
    if id == tonumber(os.getenv("STOP_AT")) then
      os.execute("kill -$STOP_BY $(cat pid); sleep 60")
    end)lua";

const std::string evolve_game =
    "brood evolve game.toml --budget 1000 --set holdout=60 --set explain=120 --threads 2 --json "
    "--out ";

std::string episodes_of(const Scratch& scratch, const std::string& run) {
  const Ended ended = shell(scratch, "brood episodes " + run);
  REQUIRE(ended.status == 0);
  return ended.out;
}

/// Stops a run in the middle of a phase, which the run `calm` has gone through.
Ended stop_in(const Scratch& scratch, const std::string& phase, int signal) {
  const std::string ids = "brood episodes calm | grep ," + phase + ", | cut -d, -f1 | ";
  const int middle = (std::stoi(shell(scratch, ids + "head -1").out) +
                      std::stoi(shell(scratch, ids + "tail -1").out)) /
                     2;
  return shell(scratch, "echo $$ >pid; exec env STOP_AT=" + std::to_string(middle) +
                            " STOP_BY=" + std::to_string(signal) + " " + evolve_game + "run");
}

}  // namespace

TEST_CASE("A run that is killed in any phase plays again only the episodes that were in play") {
  const Scratch scratch;
  write_game(scratch, "io.open('requests', 'a'):write('\\n'):close()" + stopping);
  const Node calm = shell(scratch, evolve_game + "calm").json();
  CHECK(calm.at("played").whole() == lines_in(text_of(scratch / "requests")));
  for (const char* phase : {"search", "playoff", "holdout", "study"}) {
    CAPTURE(phase);
    fs::remove(scratch / "requests");
    REQUIRE(stop_in(scratch, phase, SIGKILL).status == 128 + SIGKILL);
    CHECK_THAT(shell(scratch, "brood episodes run | tail -1").out, has(phase));
    const Node resumed = shell(scratch, "brood resume run --json --threads 3").json();
    CHECK(resumed.at("digest").text() == calm.at("digest").text());
    CHECK(text_of(scratch / "run/champion.json") == text_of(scratch / "calm/champion.json"));
    CHECK((episodes_of(scratch, "run") == episodes_of(scratch, "calm")));
    // Two were in play, each perhaps with an episode that waited for its check, and eight show that
    // the game is unchanged.
    CHECK(lines_in(text_of(scratch / "requests")) <= calm.at("played").whole() + 4 + 8);
    CHECK_FALSE(fs::exists(scratch / "run/run.db-episodes"));
    fs::remove_all(scratch / "run");
  }
}

TEST_CASE("A late Ctrl-C leaves the champion, and says whether it has been measured") {
  const Scratch scratch;
  write_game(scratch, stopping);
  const Node calm = shell(scratch, evolve_game + "calm").json();
  const std::string phase = GENERATE("holdout", "study");
  const Ended ended = stop_in(scratch, phase, SIGINT);
  CHECK(ended.status == 128 + SIGINT);
  CHECK_THAT(ended.errors, has("champion") && has("brood resume run"));
  const Node champion = parse_json(text_of(scratch / "run/champion.json"), "champion.json");
  CHECK(json_text(champion.at("traits")) == json_text(calm.at("traits")));
  CHECK((champion.at("origin").find("result") != nullptr) == (phase == "study"));
  const Ended exported = shell(scratch, "brood export run --format lua");
  CHECK(exported.status == 0);
  CHECK(((exported.out + exported.errors).find("not been measured") != std::string::npos) ==
        (phase == "holdout"));
  CHECK(digest_of(scratch, "brood resume run") == calm.at("digest").text());
  CHECK(shell(scratch, "ls run").out == shell(scratch, "ls calm").out);
}

TEST_CASE("A journal with a torn or changed end loses only what follows that") {
  const Scratch scratch;
  write_game(scratch, stopping);
  const Node calm = shell(scratch, evolve_game + "calm").json();
  stop_in(scratch, "search", SIGKILL);
  const std::int64_t stored = lines_in(episodes_of(scratch, "run"));
  std::string journal = text_of(scratch / "run/run.db-episodes");
  if (GENERATE(true, false)) {
    journal.resize(journal.size() - 5);
  } else {
    journal[journal.size() - 20] ^= 1;
  }
  scratch.write("run/run.db-episodes", journal);
  CHECK(lines_in(episodes_of(scratch, "run")) == Approx(stored - 2).margin(1));
  CHECK(digest_of(scratch, "brood resume run") == calm.at("digest").text());
  CHECK((episodes_of(scratch, "run") == episodes_of(scratch, "calm")));
}

TEST_CASE("An outage of the game is not held against the genes") {
  const Scratch scratch;
  write_game(scratch, "if id > tonumber(os.getenv('WORKS_FOR') or 1e9) then os.exit(1) end");
  const Node calm = shell(scratch, evolve_game + "calm").json();
  const Ended stopped = shell(
      scratch, "WORKS_FOR=" + std::to_string(GENERATE(300, 1050)) + " " + evolve_game + "run");
  CHECK(stopped.status == 1);
  CHECK_THAT(stopped.errors, has("fails even with the baseline"));
  const Node resumed = shell(scratch, "brood resume run --json").json();
  CHECK(resumed.at("digest").text() == calm.at("digest").text());
  CHECK(resumed.at("failed").whole() == 0);
}

TEST_CASE("Each resume with a short time limit keeps nearly all that it plays") {
  const Scratch scratch;
  write_game(scratch, "os.execute('sleep 0.004')");
  const std::string limit = " --time 1s --threads 2 --json";
  shell(scratch, "brood evolve game.toml --out run --budget 1e5 --set holdout=2000" + limit +
                     " & sleep 0.5; kill $!; wait");
  for (int resumes = 0; resumes < 2; ++resumes) {
    const std::int64_t before = lines_in(shell(scratch, "brood episodes run | grep ,search,").out);
    const Ended ended = shell(scratch, "brood resume run" + limit);
    INFO(ended.errors);
    const std::int64_t played = parse_json(ended.out, "standard output").at("played").whole();
    const std::int64_t checks = 8 + 10 + 4;  // on resuming, on the way, and in play at the end
    CHECK(lines_in(shell(scratch, "brood episodes run | grep ,search,").out) - before >=
          played - checks);
  }
}

TEST_CASE("The store is one whole file when a run ends, though a reader has it open") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 300", "floater");
  const Database reader(scratch / "run/run.db", Database::Access::read);
  const std::int64_t before = reader.whole("SELECT count(*) FROM generations");
  const Node result = shell(scratch, "brood resume run --budget 2000 --json").json();
  fs::copy(scratch / "run/run.db", scratch / "alone.db");
  CHECK(std::stoll(sql(scratch / "alone.db", "SELECT count(*) FROM generations")) ==
        result.at("generations").whole());
  CHECK(result.at("generations").whole() > before);
}

TEST_CASE("brood episodes gives each episode as the game had it, with its text as text") {
  const Scratch scratch;
  write_game(scratch, R"lua(
      io.open("asked", "a"):write(seed, ",", x > 95 and 1 or 0, ",", x, "\n"):close()
      if x > 95 then os.exit(3) end)lua",
             "[world]\nlevels = ['=1+1', 'a, \"b\"']");
  const Node result =
      shell(scratch, "brood evolve game.toml --out run --json --set explain=0").json();
  REQUIRE(shell(scratch, "brood episodes run --out all.csv").status == 0);
  const std::string csv = text_of(scratch / "all.csv");
  CHECK((csv == episodes_of(scratch, "run")));
  CHECK(csv.substr(0, csv.find('\r')) ==
        R"(id,part,phase,level,player,seed,failed,"x","score","won",failure)");
  CHECK(lines_in(csv) == 1 + result.at("episodes").whole() + 2 * 20);
  CHECK_THAT(csv, has("'=1+1") && has(R"("a, ""b""")") && has(",,,\"it exited with status 3"));
  scratch.write("check.py", R"(import csv
asked = set(open("asked").read().split())
rows = list(csv.DictReader(open("all.csv", newline="")))
assert all(",".join((row["seed"], row["failed"], row["x"])) in asked for row in rows)
assert all(row["failed"] == "1" or int(row["score"]) == int(row["x"]) + int(row["seed"]) % 7 for row in rows)
print(sum(int(row["failed"]) for row in rows)))");
  CHECK(shell(scratch, "python3 check.py").out ==
        std::to_string(result.at("failed").whole()) + "\n");

  scratch.write("mine.csv", "mine");
  CHECK(shell(scratch, "brood episodes run --out mine.csv").status == 2);
  CHECK(text_of(scratch / "mine.csv") == "mine");
  CHECK(shell(scratch, "brood episodes run --out mine.csv --force").status == 0);
}

TEST_CASE("A job gives one digest on 1, 2, 7 and 128 threads, and another with another window",
          "[slow]") {
  const Scratch scratch;
  write_game(scratch, "");
  const std::string job = GENERATE(ready("floater") + " --budget 3000 --set holdout=50",
                                   std::string("game.toml --budget 800"));
  for (const std::string algorithm : {"ga", "random"}) {
    const std::string evolve = "brood evolve " + job + " --set search.algorithm=" + algorithm;
    CAPTURE(evolve);
    const std::string digest = digest_of(scratch, evolve + " --threads 1");
    for (const char* threads : {"2", "7", "128"}) {
      CHECK(digest_of(scratch, evolve + " --threads " + threads) == digest);
    }
    CHECK((algorithm == "ga" || digest_of(scratch, evolve + " --set search.parallel=8") != digest));
  }
}

}  // namespace brood::test
