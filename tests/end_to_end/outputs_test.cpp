// What a command may write over, and what it must leave.
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// Each lacks only the file to write.
Names writing_commands() {
  return {"brood export run --format c --out ", "brood report run --out ",
          "brood replay run --png ", "brood map level.txt --png ",
          "brood teach " + ready("marauder") + " --episodes 2 --out "};
}

/// Checks that the command is refused, and that the file stays as it is.
void check_kept(const Scratch& scratch, const std::string& command, const std::string& file,
                const std::string& cause) {
  CAPTURE(command, file);
  const auto content = [&] {
    return std::filesystem::is_regular_file(scratch / file) ? text_of(scratch / file) : "(none)";
  };
  const std::string before = content();
  const Ended ended = shell(scratch, command + file);
  CHECK(ended.status == 2);
  CHECK_THAT(ended.errors, has(cause));
  CHECK((content() == before));
}

}  // namespace

TEST_CASE("Each command replaces its own output, and the user's file only with --force") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  scratch.write("level.txt", "P.\n");
  scratch.write("out.part", "mine");
  for (const std::string& command : writing_commands()) {
    CAPTURE(command);
    scratch.write("out", "int main() {}\n");
    check_kept(scratch, command, "out", "--force");
    CHECK(shell(scratch,
                command + "out --force && " + command + "out && : >out && " + command + "out")
              .status == 0);
    CHECK(text_of(scratch / "out").size() > 100);
  }
  CHECK(text_of(scratch / "out.part") == "mine");
  CHECK(shell(scratch, "brood export run --format lua --out /dev/null").status == 0);
  CHECK_THAT(shell(scratch, "echo first; brood export run --format lua --out /dev/stdout").out,
             has("first\n-- Tuned by Brood"));
}

TEST_CASE("An export or a report that was edited is the user's, whatever its line endings") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  for (const std::string format : {"c", "csharp", "gdscript", "lua", "json", "csv", "report"}) {
    CAPTURE(format);
    const std::string command = format == "report"
                                    ? "brood report run --out "
                                    : "brood export run --format " + format + " --out ";
    CHECK(shell(scratch, command + format + R"( && sed -i '1s/^/\xEF\xBB\xBF/; s/\r*$/\r/' )" +
                             format + " && " + command + format)
              .status == 0);
    std::string text = text_of(scratch / format);
    scratch.write(format, text + "mine\n");
    check_kept(scratch, command, format, "edited");
    text[text.find('0', text.size() / 2)] = '1';
    scratch.write(format, text);
    if (format == "csv") {  // it has no checksum
      CHECK_THAT(shell(scratch, command + format).errors, has("has kept the old one"));
      CHECK_THAT(shell(scratch, "cat $XDG_STATE_HOME/brood/replaced/*").out, has(text));
    } else {
      check_kept(scratch, command, format, "edited");
    }
  }
  for (const char* games_own : {R"({"format": 1, "arena": "floater", "traits": {}})", "{}",
                                "trait,value,unit,meaning\nhp,5,,mine\n"}) {
    scratch.write("data", games_own);
    check_kept(scratch, "brood export run --format json --out ", "data", "--force");
  }
}

TEST_CASE("What the first release exported is still Brood's own, until it is added to") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  const std::string json = text_of(source_folder / "tests/formats/1/champion.json");
  for (const std::string& old : {json, text_of(source_folder / "tests/formats/1/champion.csv"),
                                 std::string("-- Tuned by Brood.\nreturn {\n  [\"x\"] = 1,\n}\n"),
                                 std::string("/* Tuned by Brood in its maze arena. A tick is "
                                             "1/18.2 of a second. */\n#ifndef A\n\n#endif\n")}) {
    CAPTURE(old);
    scratch.write("old", old + "mine = {\n}\n");
    check_kept(scratch, "brood export run --format c --out ", "old", "--force");
    scratch.write("old", old);
    CHECK(shell(scratch, "brood export run --format c --out old").status == 0);
  }
  Node noted = parse_json(json, "champion.json");
  noted.set("origin.note", "mine");
  scratch.write("old", json_text(noted));
  check_kept(scratch, "brood export run --format c --out ", "old", "--force");
}

TEST_CASE("Even --force replaces no file of any run, by any link, whether or not it exists") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  scratch.write("level.txt", "P.\n");
  REQUIRE(
      shell(
          scratch,
          "cp -r run other && mkdir -p other/members/easy && ln -s other/run.db-wal dangling && "
          "ln -s other folder && ln run/run.db hard && ln other/run.db shared && ln -s shared soft")
          .status == 0);
  const std::string command = "brood export run --format c --force --out ";
  for (const char* file : {"run/run.db", "run/champion.json", "run/baseline.replay",
                           "other/run.db-wal", "other/run.db-shm", "other/run.db-journal",
                           "other/game.log", "other/champion.json.edited-2", "other/rival.replay",
                           "other/members/hard", "other/members/easy/champion.json",
                           "other/members/../run.db", "folder/run.db", "dangling", "hard"}) {
    check_kept(scratch, command, file, "part of a run");
  }
  for (const std::string& other_command : writing_commands()) {
    check_kept(scratch, other_command + "other/run.db-wal --force #", "other/run.db-wal",
               "part of a run");
  }
  CHECK(shell(scratch,
              command + "soft && cmp run/run.db other/run.db && " + command + "run/champion.json.h")
            .status == 0);
}

TEST_CASE("Even --force replaces no file that the command reads") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "brood init marauder && cp " +
                             shell_word(source_folder / "configs/champions/marauder.json") +
                             " teacher.json && ln teacher.json twin.json")
              .status == 0);
  for (const char* file : {"marauder.toml", "levels/belt.txt", "teacher.json", "twin.json"}) {
    check_kept(scratch,
               "brood teach marauder.toml --personality teacher.json --episodes 2 --force --out ",
               file, "reads this file");
  }
  check_kept(scratch, "brood export teacher.json --format json --force --out ", "./teacher.json",
             "reads this file");
  check_kept(scratch, "brood map levels/belt.txt --force --png ", "levels/belt.txt",
             "reads this file");
}

TEST_CASE("A command that may not write one of its files writes none") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  REQUIRE(shell(scratch, "brood replay run --png a.png").status == 0);
  check_kept(scratch, "brood replay run --png b.png --gif ", "a.png", "not a GIF");
  check_kept(scratch, "brood replay run --png b.png --gif ", "./b.png", "the same file");
  scratch.write("game.py", "mine");
  check_kept(scratch, "brood init game #", "game.py", "--force");
  CHECK(shell(scratch, "ls").out == "a.png\ngame.py\nrun\nshort.txt\n");
  CHECK(
      shell(scratch, "brood init game --force && brood init game && grep -q json game.py").status ==
      0);
}

TEST_CASE("A longer run keeps each edit of the champion, and the user's other files") {
  const Scratch scratch;
  evolve_tiny_run(scratch);
  const Names mine{"run/champion.json.partial", "run/run.db.old.part", "run/game.log.part",
                   "run/notes/champion.json.part"};
  std::filesystem::create_directory(scratch / "run/notes");
  for (const std::string& file : mine) {
    scratch.write(file, "mine");
  }
  int budget = 200;
  const auto extend = [&] {
    return shell(scratch, "brood resume run --budget " + std::to_string(budget += 100)).errors;
  };
  CHECK_THAT(extend(), !has("is kept as"));
  Names edits;
  for (const std::string script : {"1a // too fast?", R"(s/"origin": {/&"note": "mine",/)",
                                   "s/^ *//", "$d", "s/\"stamp\"/\"mine\"/; s/brood-crc32//"}) {
    REQUIRE(shell(scratch, "sed -i '" + script + "' run/champion.json").status == 0);
    edits.push_back(text_of(scratch / "run/champion.json"));
    CHECK_THAT(extend(), has("is kept as run/champion.json.edited"));
  }
  for (std::size_t i = 0; i < edits.size(); ++i) {
    CHECK(text_of(scratch / ("run/champion.json.edited" +
                             (i == 0 ? "" : "-" + std::to_string(i + 1)))) == edits[i]);
  }
  for (const std::string& file : mine) {
    CHECK(text_of(scratch / file) == "mine");
  }
}

}  // namespace brood::test
