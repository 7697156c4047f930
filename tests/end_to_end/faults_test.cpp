// Kills, full disks and damage. `./dev soak` sets BROOD_KILLS to 100.
#include <csignal>
#include <cstdlib>
#include <thread>

#include "evolve/project/personality/personality_file.hpp"
#include "sim/replay/replay_file.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/stores.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace fs = std::filesystem;
namespace {

/// The name and the hash of each file but the store.
std::string files_of(const Scratch& scratch, const std::string& run) {
  return shell(scratch, "cd " + run + " && find -type f ! -name run.db -exec md5sum {} + | sort")
      .out;
}

void check_files_are_whole(const fs::path& run) {
  if (fs::exists(run)) {
    for (const fs::path& file : fs::recursive_directory_iterator(run)) {
      if (file.extension() == ".json") {
        CHECK_NOTHROW(load_personality(file));
      } else if (file.extension() == ".replay") {
        CHECK_NOTHROW(load_replay(file));
      }
    }
  }
}

const std::string small_floater = ready("floater") + " --budget 4000 --set holdout=50";

}  // namespace

TEST_CASE("Each search that is killed at random moments ends as an undisturbed one does",
          "[slow]") {
  const std::string job =
      GENERATE(std::string(small_floater), small_floater + " --set search.algorithm=cmaes",
               small_floater + " --set search.algorithm=random",
               ready("tradeoff") + " --budget 1500 --set search.members=2 --set holdout=20",
               ready("roster") + " --budget 1500 --set search.members=2 --set holdout=20",
               ready("ladder") + " --budget 1500 --set holdout=20",
               ready("arms-race") + " --budget 2000 --set holdout=20");
  CAPTURE(job);
  const char* const wanted = std::getenv("BROOD_KILLS");
  const Scratch scratch;
  const auto began = std::chrono::steady_clock::now();
  const std::string digest = digest_of(scratch, "brood evolve --out calm " + job);
  const auto whole_time = std::chrono::steady_clock::now() - began;
  const auto go_on = [&] {
    return fs::exists(scratch / "run/run.db") ? "brood resume run"
                                              : "brood evolve --out run " + job;
  };
  const auto check_end = [&] {
    CHECK(digest_of(scratch, go_on()) == digest);
    CHECK(files_of(scratch, "run") == files_of(scratch, "calm"));
    fs::remove_all(scratch / "run");
  };
  Random random(1, 0);
  for (int kills = wanted != nullptr ? std::atoi(wanted) : 3; kills > 0;) {
    Process process(scratch.path(), "exec " + go_on());
    std::this_thread::sleep_for(whole_time * random.below(1000) / 1500);
    process.signal(SIGKILL);
    const Ended ended = process.wait();
    INFO(ended.errors);
    REQUIRE((ended.status == 0 || ended.status == 128 + SIGKILL));
    check_files_are_whole(scratch / "run");
    ended.status == 0 ? check_end() : void(--kills);
  }
  check_end();
}

TEST_CASE("What a kill leaves half written neither blocks a run nor stays in it") {
  const Scratch scratch;
  scratch.write("run/run.db.part", "half");
  CHECK_THAT(shell(scratch, "brood resume run").errors, has("none has begun here"));
  evolve_briefly(scratch, "--out run --budget 200", "floater");
  const std::string files = files_of(scratch, "run");

  fs::rename(scratch / "run/champion.json", scratch / "run/champion.json.part");
  CHECK(shell(scratch, "brood resume run").status == 0);
  CHECK(files_of(scratch, "run") == files);
}

TEST_CASE("A run that was killed in the middle of a save can be read as it was before that") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out run --budget 40000", "floater");
  const std::string store = text_of(scratch / "run/run.db");
  scratch.write("save.py", R"(import os, sqlite3
store = sqlite3.connect("run/run.db")
store.execute("PRAGMA cache_size = 1")
store.execute("UPDATE candidates SET genome = 'half saved'")
os._exit(0))");
  shell(scratch, "python3 save.py");
  REQUIRE((text_of(scratch / "run/run.db") != store));
  const std::string journal = text_of(scratch / "run/run.db-journal");

  scratch.write("run/run.db-journal", journal + "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7");
  CHECK_THAT(shell(scratch, "brood episodes run").errors, has("its journal is not Brood's"));
  scratch.write("run/run.db-journal", journal);
  CHECK(shell(scratch, "brood episodes run").status == 0);
  CHECK((text_of(scratch / "run/run.db") == store));
}

TEST_CASE(
    "A full disk is reported, and the run goes on from its last generation once there is room",
    "[slow]") {
  const Scratch scratch;
  // Its store grows larger than any of the disks.
  const std::string job = ready("floater") + " --budget 80000 --set holdout=50 --set explain=1000";
  const std::string digest = digest_of(scratch, "brood evolve --out calm " + job);
  const bool mounts =
      shell(scratch, "mkdir disk; unshare -rm mount -t tmpfs none disk").status == 0;
  if (!mounts) {
    WARN("SKIPPED: no small disk can be mounted here, so only a limit on a file's size is tried");
  }
  const std::string evolve = "brood evolve --out disk/run " + job;
  for (const int kibibytes : {8, 40, 100, 140}) {
    Names ways{"ulimit -f " + std::to_string(2 * kibibytes) + "; " + evolve};
    if (mounts) {
      ways.push_back("unshare -rm sh -c " +
                     shell_line({"mount -t tmpfs -o size=" + std::to_string(kibibytes) +
                                 "k none disk; " + evolve + "; s=$?; mv disk/run .; exit $s"}));
    }
    for (const std::string& way : ways) {
      CAPTURE(way);
      const Ended ended = shell(scratch, way);
      CHECK(ended.status == 1);
      CHECK_THAT(ended.errors, has("disk") && has("run.db"));
      shell(scratch, "mv disk/run .");
      const bool begun = fs::exists(scratch / "run/run.db");
      CHECK(begun == (kibibytes > 8));
      CHECK((kibibytes < 140 || episodes_saved(scratch / "run") > 0));
      CHECK(digest_of(scratch, begun ? "brood resume run" : "brood evolve --out run " + job) ==
            digest);
      fs::remove_all(scratch / "run");
    }
  }
}

TEST_CASE("A run in a read-only folder can be read, and an attempt to write says what to do") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  const std::string store = text_of(scratch / "run/run.db");
  // Root may write anywhere, unless it gives that up.
  const std::string brood =
      shell(scratch, "id -u").out == "0\n"
          ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override brood "
          : "brood ";
  shell(scratch, GENERATE("chmod a-w run", "chmod -R a-w run"));
  const Ended resumed = shell(scratch, brood + "resume run --budget 900");
  CHECK(resumed.status == 1);
  CHECK_THAT(resumed.errors, has("copy the run to a folder that you can write to"));
  CHECK_THAT(shell(scratch, brood + "evolve --out run/new " + small_floater).errors,
             has("Permission denied"));
  CHECK_THAT(shell(scratch, brood + "report run").errors, has("Permission denied"));
  for (const char* reading :
       {"resume run", "export run --format c", "replay run --verify", "report run --out a.html"}) {
    CHECK(shell(scratch, brood + reading).status == 0);
  }
  CHECK((text_of(scratch / "run/run.db") == store));
  shell(scratch, "chmod -R u+w run");
}

TEST_CASE(
    "A store with any one byte changed is either refused untouched, or goes on as it would have",
    "[slow]") {
  const Scratch scratch;
  evolve_briefly(scratch, "--out calm --budget 300 --set holdout=4", "floater");
  const std::string store = text_of(scratch / "calm/run.db");
  const std::string digest = digest_of(scratch, "brood resume calm --budget 500");
  Random random(2, 0);
  Names damaged{"", store.substr(0, store.size() / 2), store.substr(0, store.size() - 4096)};
  while (damaged.size() < 60) {
    if (const int place = random.below(static_cast<int>(store.size())); store[place] != 0) {
      damaged.push_back(store);
      damaged.back()[place] ^= 1;
    }
  }
  int refused = 0;
  for (const std::string& bytes : damaged) {
    fs::remove_all(scratch / "run");
    scratch.write("run/run.db", bytes);
    const Ended ended = shell(scratch, "brood resume run --budget 500 --json");
    if (ended.status == 0) {
      CHECK(ended.json().at("digest").text() == digest);
    } else {
      ++refused;
      CHECK_THAT(ended.errors, has("damaged"));
      CHECK((text_of(scratch / "run/run.db") == bytes));
    }
  }
  CHECK(refused > 10);
}

}  // namespace brood::test
