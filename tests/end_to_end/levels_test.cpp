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

}  // namespace brood::test
