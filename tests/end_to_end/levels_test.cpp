// What the commands take and say of levels.
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// A field of 12 by 12 tiles. Each layer has one tile, further along the top row than the last.
std::string field_with_layers(const Names& layers) {
  std::string text =
      "<map orientation='orthogonal' width='12' height='12' tilewidth='8' tileheight='8'>";
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    text += "<layer name='" + layers[layer] + "' width='12' height='12'><data>";
    for (std::size_t cell = 0; cell < 144; ++cell) {
      text += cell == layer ? "<tile gid='1'/>" : "<tile/>";
    }
    text += "</data></layer>";
  }
  return text + "</map>";
}

}  // namespace

TEST_CASE("brood map gives the kind and the cell of each mark") {
  const Scratch scratch;
  scratch.write("a.txt", "#P.\nG.E\n");
  CHECK(json_text(shell(scratch, "brood map a.txt --json").json().at("places")) ==
        json_text(parse_json(R"([{"kind": "player", "x": 1, "y": 0},
                                 {"kind": "guard", "x": 0, "y": 1},
                                 {"kind": "exit", "x": 2, "y": 1}])",
                             "expected")));
}

TEST_CASE("Rules for walls add up, and one that fits nothing is refused") {
  const Scratch scratch;
  scratch.write("a.tmx", field_with_layers({"Walls", "Water, deep", "Grass"}));
  CHECK(shell(scratch, "brood map --walls layer:Walls --walls 'layer:Water, deep' a.tmx --json")
            .json()
            .at("walkable")
            .whole() == 142);
  for (const std::string command : {"map", "play dungeon --level"}) {
    const Ended ended =
        shell(scratch, "brood " + command + " a.tmx --walls layer:Walls --walls layer:Watr");
    CHECK(ended.status == 2);
    CHECK_THAT(ended.errors, has("nothing in it fits the rule \"layer:Watr\""));
  }
}

TEST_CASE("A job's rule for walls must fit one of its maps, and each other map gets a note") {
  const Scratch scratch;
  scratch.write("wet.tmx", field_with_layers({"Walls", "Water"}));
  scratch.write("dry.tmx", field_with_layers({"Walls"}));
  scratch.write("job.toml",
                "arena = 'dungeon'\n[goal]\nmaximize = 'damage_dealt'\n[world]\n"
                "levels = ['wet.tmx', 'dry.tmx']\nwalls = ['layer:Walls', 'layer:Water']\n");
  const std::string champion = shell_word(source_folder / "configs/champions/dungeon.json");
  for (const std::string& command :
       Names{"score job.toml --episodes 2", "score job.toml --episodes 2 --personality " + champion,
             "evolve job.toml --budget 1000 --set holdout=2 --set explain=0"}) {
    const Ended ended = shell(scratch, "brood " + command);
    CHECK(ended.status == 0);
    CHECK_THAT(ended.errors, has("note: dry.tmx: nothing in it fits the rule \"layer:Water\""));
  }
  CHECK(shell(scratch, R"(brood score job.toml --set 'world.levels=["dry.tmx"]')").status == 2);
}

TEST_CASE(
    "A name takes in every level that it fits, and the worker plays only the one that is asked "
    "for") {
  const Scratch scratch;
  scratch.write("job.toml", R"(arena = "dungeon"
[world]
levels = ["/usr/share/games/doom/freedoom1.wad#E1M1", "/usr/share/games/doom/freedoom1.wad#E1M2", "/usr/share/games/doom/freedoom2.wad#MAP01"]
[[goal.when]]
level = "freedoom1"
require = { seconds = { min = 1 } }
[[goal.when]]
level = "map01"
require = { seconds = { min = 2 } })");
  const Node aims = shell(scratch, "brood score job.toml --episodes 3 --json").json().at("aims");
  CHECK(aims.items().at(0).at("level").items().size() == 2);
  CHECK(aims.items().at(1).at("level").text() == "freedoom2.wad#MAP01");

  const auto ask = [&](const std::string& level) {
    scratch.write("request", R"({"id":1,"seed":1,"level":")" + level + "\"}\n");
    return shell(scratch, "brood worker job.toml <request");
  };
  CHECK(ask("E1M2").out == ask("freedoom1.wad#E1M2").out);
  CHECK(ask("E1M2").out != ask("E1M1").out);
  CHECK_THAT(ask("freedoom1.wad#E1M9").errors, has("unknown level"));
  CHECK_THAT(ask("freedoom1").errors, has("fits only one level"));
}

}  // namespace brood::test
