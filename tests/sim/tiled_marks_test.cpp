// Which of a Tiled map's objects are marks, and where they stand.
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

Level with_objects(const std::string& objects, const std::string& walls = "0,0,0,0") {
  return small_map(second_row(walls) + object_layer(objects), {"layer:Tiles"});
}

std::string marks_of_input(const std::string& file) {
  return marks_in(read_level(level_inputs / file, {"layer:Walls"}));
}

}  // namespace

TEST_CASE("A tile object has its tile's class and size, and its tileset's alignment") {
  CHECK(marks_of_input("tile-class.tmx") == "player 2,2; guard 7,2; guard 7,4");
  CHECK(marks_of_input("aligned-top-left.tmx") == "player 2,2");
  CHECK(marks_of_input("aligned-at-edge.tmx") == "player 2,1");
  CHECK(marks_of_input("sizeless-tile.tmx") == "player 2,2; guard 5,2");
  CHECK(marks_of_input("turned-guard.tmx") == "player 2,2; guard 5,2");
}

TEST_CASE("A tile of a collection has its own image's size, or that of the part that it shows") {
  const auto read = [](const std::string& tile) {
    return small_map("<tileset firstgid='1' tilewidth='70' tileheight='70'>" + tile + "</tileset>" +
                         second_row("0,0,0,0") +
                         object_layer("<object type='gem' gid='6' y='40'/>"),
                     {"layer:Tiles"});
  };
  CHECK(marks_in(read("<tile id='5'><image width='30' height='50'/></tile>")) == "gem 1,1");
  CHECK(marks_in(
            read("<tile id='5' width='10' height='10'><image width='30' height='50'/></tile>")) ==
        "gem 0,3");
  CHECK_THAT(notes_of(read("<tile id='5'><image/></tile>")), has("does not give its image's size"));
}

TEST_CASE("A mark stands at its shape's middle, or at the start of a polyline") {
  CHECK(marks_in(with_objects(
            "<object type='gem' x='5' y='5'><polygon points='0,0 20,0 20,20'/></object>"
            "<object type='bat' x='5' y='35'><polyline points='0,0 30,0'/></object>"
            "<object type='lamp' x='35' y='5' width='20' height='20'><point/></object>"
            "<object type='mine' x='20' y='30' width='10' height='10'><text>a</text></object>")) ==
        "lamp 3,0; gem 1,1; bat 0,3; mine 2,3");
}

TEST_CASE("An object is a mark by its name, unless its class is one or it is a label") {
  const Level named = read_level(level_inputs / "named-objects.tmx", {"objects:wall"});
  CHECK(named.walkable() == 65);
  CHECK(marks_in(named) == "player 1,2; monster 8,2");
  CHECK(marks_in(with_objects(
            "<object name='Player' type='spawn' x='5' y='5'/>"
            "<object name='guard' type='bat' x='15' y='5'/>"
            "<object name='exit' x='25' y='5'><text>Way out</text></object>"
            "<object name='guard' x='35' y='5'><polyline points='0,0 0,9'/></object>")) ==
        "player 0,0; bat 1,0");
  const Level playerless = with_objects("<object id='5' name='Bat' x='5' y='5'/>");
  CHECK(playerless.marks.empty());
  CHECK_THAT(notes_of(playerless), has("object 5 (\"Bat\") is no mark"));
}

TEST_CASE("A mark that cannot stand where it is goes to the nearest free floor, with a note") {
  const Level lit = read_level(level_inputs / "lamp-on-wall.tmx", {"layer:Walls"});
  CHECK(marks_in(lit) == "lamp 5,1; player 2,2");
  CHECK_THAT(notes_of(lit),
             has("the lamp at tile 5, 0 is not on the floor, so it is moved to tile 5, 1"));

  CHECK(marks_in(with_objects(
            "<object type='exit' x='15' y='12'/><object type='bat' x='25' y='18'/>", "1,1,1,1")) ==
        "exit 1,0; bat 2,2");
  const Level crowded = with_objects(
      "<object type='gem' x='5' y='5'/><object type='bat' x='8' y='5'/>"
      "<object type='guard' x='15' y='5'/>");
  CHECK(marks_in(crowded) == "gem 0,0; guard 1,0; bat 0,1");
  CHECK_THAT(notes_of(crowded), has("the bat at tile 0, 0 shares it with another mark"));
}

TEST_CASE("A mark that has no place is left out with a note, but the player never is") {
  const Level level = with_objects(
      "<object name='exit' x='5' y='5'/><object type='exit' x='15' y='5'/><object type='player' "
      "x='25' y='5'/>"
      "<object type='gem' x='900'/><object type='gem' y='-1e300'/>");
  CHECK(marks_in(level) == "exit 1,0; player 2,0");
  CHECK_THAT(notes_of(level),
             has("the exit at tile 0, 0 is left out, since a level has only one") &&
                 has("the gem at tile 90, 0 is not on the floor") && has("(and 1 more like it)"));
  CHECK_THAT(refusal_of([] { with_objects("<object type='player' x='900'/>"); }),
             has("the player at tile 90, 0 is not on the floor"));
}

TEST_CASE("A mark's tile on a tile layer, and a mark on a layer that scrolls, each get a note") {
  const Level level =
      small_map("<tileset firstgid='1'><tile id='0' type='guard'/></tileset>" +
                    second_row("0,1,0,0") + "<objectgroup name='Solid'/><group parallaxx='0.5'>" +
                    object_layer("<object type='gem'/>") + "</group>",
                {"objects:Solid"});
  CHECK(marks_in(level) == "gem 0,0");
  CHECK_THAT(notes_of(level), has("the guard at tile 1, 1 is painted on the tile layer") &&
                                  has("\"Things\" has a parallax factor"));
}

}  // namespace brood::test
