#include "tests/support/commands.hpp"

#include <sstream>

#include "sim/arena/signature.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/names.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("brood map agrees with the published size of every public level") {
  const auto maps = public_maps();
  if (!maps) {
    return;
  }
  const Scratch scratch;
  std::istringstream table(text_of(*maps / "expected.tsv"));
  int checked = 0;
  for (std::string line; std::getline(table, line);) {
    Names row;
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, '\t');) {
      row.push_back(cell);
    }
    if (row.at(0) == "file") {
      continue;
    }
    CAPTURE(row[0]);
    // The table gives each rule in words, with its name last in quotes.
    const std::size_t end = row[4].rfind('"');
    const std::size_t first = row[4].rfind('"', end - 1) + 1;
    std::string rule = "property:collides";
    if (end != std::string::npos) {
      rule = (row[4].starts_with("rectangles") ? "objects:" : "layer:") +
             row[4].substr(first, end - first);
    }
    const Ended ended = shell(
        scratch, "brood map --json " + shell_word(*maps / row[0]) + " --walls " + shell_word(rule));
    if (row[3] == "-") {
      CHECK_THAT(ended.errors, has(row[5].substr(0, row[5].find(' '))) && has("only orthogonal"));
    } else {
      const Node map = ended.json();
      CHECK(std::array{map.at("width").whole(), map.at("height").whole(),
                       map.at("walkable").whole()} ==
            std::array<std::int64_t, 3>{std::stoi(row[1]), std::stoi(row[2]), std::stoi(row[3])});
    }
    ++checked;
  }
  CHECK(checked == 16);
}

TEST_CASE("brood map shows a level as it was read") {
  const Scratch scratch;
  scratch.write("a.txt", "#p#\r\n#.#\r\n");
  CHECK(shell(scratch, "brood map a.txt --png a.png").out ==
        "#P#\n#.#\n3 by 2 cells, 2 walkable, 1 marked\n0 of 0 monsters cannot reach the player's "
        "start\n");
  CHECK(shell(scratch, "identify -format '%w %h' a.png").out == "48 32");
}

TEST_CASE("brood genes lists the arenas, and one's traits and metrics") {
  const Scratch scratch;
  CHECK(shell(scratch, "brood genes --json").json().at("arenas").items().size() ==
        all_arenas().size());
  const Node dungeon = shell(scratch, "brood genes dungeon --json").json();
  CHECK(dungeon.at("traits").items().at(0).at("max").number() == 3.2);
  CHECK(dungeon.at("metrics").items().at(0).at("name").text() == "damage_dealt");
  CHECK_THAT(shell(scratch, "brood genes dungeon").out, has("footprint_depth") && has("0 to 20"));
}

TEST_CASE("The manual's tables of traits and metrics are those that brood genes prints") {
  const Scratch scratch;
  const std::string page = text_of(source_folder / "docs/arenas.md");
  for (const std::string& arena : names_of(all_arenas())) {
    INFO("./dev refresh rewrites the tables of " << arena);
    const std::string tables = shell(scratch, "brood genes " + arena + " | tail -n +3").out;
    CHECK((tables.size() > 500 && page.find(tables) != std::string::npos));
  }
}

TEST_CASE("brood bench counts the same work on any number of threads") {
  const Scratch scratch;
  const auto bench = [&](const std::string& threads) {
    return shell(scratch, "brood bench dungeon --episodes 50 --json --threads " + threads)
        .json()
        .at("arenas")
        .items()
        .at(0);
  };
  const Node three = bench("3");
  CHECK(three.at("threads").whole() == 3);
  CHECK(three.at("episodes").whole() == 50);
  CHECK(three.at("agent_ticks").whole() == bench("1").at("agent_ticks").whole());
  CHECK(three.at("signature").text() == hex_text(signature_of(find_arena("dungeon"))));
}

TEST_CASE("Wrong input ends with status 2 and its cause, and writes nothing") {
  const Scratch scratch;
  scratch.write("typo.toml", "arena = 'dungeon'\nbudgte = 5\n");
  scratch.write("ragged.txt", "P..\n..\n");
  scratch.write("apart.txt", "P.E\n###\n.G.\n");
  const std::string evolve = "evolve --json " + ready("dungeon");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "Usage"},
           {"evolv", "did you mean \"evolve\""},
           {"evolve", "CONFIG is required"},
           {"evolve none.toml", "none.toml: cannot read the file"},
           {"evolve typo.toml", "typo.toml:2: unknown key"},
           {evolve + " --threads 0", "--threads"},
           {evolve + " --budget many", "--budget: budget is \"many\""},
           {evolve + " --set 'world.levels=[\"ragged.txt\"]'",
            "ragged.txt:2: this row has 2 cells"},
           {evolve + " --set 'world.levels=[\"apart.txt\"]'",
            "apart.txt:3: the two sides cannot meet"},
           {evolve + " --out typo.toml", "is not an empty folder"},
           {"resume none", "there is no such run"},
           {"replay .", "this is not a run"},
           {"replay typo.toml", "this is not a replay"},
           {"export typo.toml --format yaml", "unknown format"},
           {"replay typo.toml --gallery --gif a", "expected either a run or a file"},
           {"score typo.toml --personality ''", "it is empty"},
           {"genes dungen", "did you mean \"dungeon\""},
           {"bench --episodes 0", "--episodes"}}) {
    CAPTURE(arguments);
    const Ended ended = shell(scratch, "brood " + arguments);
    CHECK(ended.status == 2);
    CHECK(ended.out.empty());
    CHECK_THAT(ended.errors, has(cause));
  }
  CHECK(shell(scratch, "ls").out == "apart.txt\nragged.txt\ntypo.toml\n");
}

}  // namespace brood::test
