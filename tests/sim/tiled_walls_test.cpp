// The rules for the walls of a Tiled map.
#include "brood/random.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

Level with_shapes(const std::string& objects) {
  return small_map(object_layer(objects), {"objects:Things"});
}

std::string solid_is(const std::string& value) {
  return "<properties><property name='solid' type='bool' value='" + value + "'/></properties>";
}

std::string tileset_with_shape(const std::string& attributes, const std::string& shape,
                               const std::string& more = "") {
  return "<tileset firstgid='1' name='set' " + attributes + ">" + more +
         "<tile id='0'><objectgroup>" + shape + "</objectgroup></tile></tileset>";
}

}  // namespace

TEST_CASE("The walls of several rules add up") {
  CHECK(
      read_level(level_inputs / "two-wall-layers.tmx", {"layer:Walls", "layer:Water"}).walkable() ==
      38);
  CHECK(rows_of(small_map(second_row("1,0,0,0") +
                              object_layer("<object name='Pit' y='30' width='20' height='10'/>"),
                          {"objects:pit", "layer:Tiles"})) == ".... #... .... ##..");
}

TEST_CASE("The player and the monsters are no walls for being on a layer of walls") {
  const std::string objects =
      "<object name='player' width='10' height='10'/><object type='bat' x='10' width='10' "
      "height='10'/><object type='market' y='30' width='10' height='10'/>";
  for (const Level& level :
       {with_shapes(objects),
        small_map(object_layer(solid_is("true") + objects), {"property:solid"})}) {
    CHECK(rows_of(level) == "PB.. .... X... #...");
  }
}

TEST_CASE("An ellipse and a capsule leave their corners free") {
  CHECK(read_level(level_inputs / "capsule.tmx", {"objects:Things"}).walkable() == 20);
  CHECK(rows_of(with_shapes("<object width='40' height='40'><ellipse/></object>")) ==
        ".##. #### #### .##.");
  CHECK(rows_of(with_shapes("<object width='40' height='400'><capsule/></object>")) ==
        ".##. #### #### ####");
  CHECK(rows_of(with_shapes("<object x='5' y='5' width='20' height='20'><ellipse/></object>")) ==
        ".#.. ###. .#.. ....");
}

TEST_CASE(
    "A shape that is too thin to cover a centre takes the nearer of the cells that it parts") {
  for (const char* file : {"thin-fence.tmx", "polyline-fence.tmx"}) {
    const Level level = read_level(level_inputs / file, {"objects:Solid"});
    CHECK(level.walkable() == 63);
    CHECK(level.stranded_monsters() == 1);
  }
  CHECK(rows_of(with_shapes("<object x='17' width='2' height='20'/><object y='31' width='40'/>")) ==
        ".#.. .#.. .... ####");
  CHECK(rows_of(with_shapes("<object x='5' y='5'><polyline points='0,0 20,0 20,20'/></object>")) ==
        "###. ..#. ..#. ....");
  // The bounds stands against a wall, and so parts no floor.
  CHECK(rows_of(with_shapes(
            "<object width='10' height='40'/><object x='11' width='2' height='40'/>")) ==
        "#... #... #... #...");
}

TEST_CASE("No fence leaks, however thin it is and however it is turned") {
  Random random(1, 0);
  const Scratch scratch;
  for (int bounds = 0; bounds < 200; ++bounds) {
    // It passes near the middle of the map, between the player at the left and a guard at the
    // right.
    const int x = random.between(90, 110);
    const int rotation = random.chance(25) ? 45 * random.between(-1, 1) : random.between(-45, 45);
    const int thickness = random.below(12);
    const std::string edge = std::to_string(thickness);
    const std::string shape =
        thickness == 0 ? "<polyline points='0,-300 0,300'/>"
                       : "<polygon points='0,-300 0,300 " + edge + ",300 " + edge + ",-300'/>";
    const std::string map = tmx_of(
        object_layer(
            "<object type='fence' y='100' x='" + std::to_string(x) + "' rotation='" +
            std::to_string(rotation) + "'>" + shape +
            "</object><object type='player' x='5' y='105'/><object type='guard' x='195' y='105'/>"),
        "width='20' height='20'");
    CAPTURE(map);
    const Level level = read_level(scratch.write("a.tmx", map), {"objects:fence"});
    CHECK(level.stranded_monsters() == 1);
    CHECK(level.walkable() >= 400 - 2 * 20);
  }
}

TEST_CASE("A corner that juts out between two centres adds no wall") {
  CHECK(rows_of(with_shapes("<object><polygon points='0,0 40,0 20,17'/></object>")) ==
        ".##. .... .... ....");
}

TEST_CASE("A line along the edges of cells is a wall if it cuts the floor in two, or else a note") {
  const Level whole = with_shapes("<object x='20'><polyline points='0,0 0,40'/></object>");
  CHECK(rows_of(whole) == "..#. ..#. ..#. ..#.");
  CHECK(whole.notes.empty());
  const Level part = with_shapes("<object x='20'><polyline points='0,0 0,20'/></object>");
  CHECK(part.walkable() == 16);
  CHECK_THAT(notes_of(part), has("a line along the edge of tile 2, 0 is no wall"));
}

TEST_CASE("An object that makes no wall gets a note") {
  CHECK_THAT(notes_of(with_shapes("<object id='7' x='8' y='8' width='4' height='4'/>")),
             has("object 7 of the layer \"Things\" is too small"));
  CHECK_THAT(notes_of(with_shapes("<object width='20' height='20'><text>a</text></object>")),
             has("is a point or a text"));
  CHECK(with_shapes("<object x='-10' width='10' height='40'/><object type='gem'><point/></object>")
            .notes.empty());
}

TEST_CASE("A property makes a wall of an object or a layer too, and the nearest value counts") {
  CHECK(read_level(level_inputs / "solid-prop.tmx", {"property:solid"}).walkable() == 39);
  const Scratch scratch;
  scratch.write("maps/open.tx", "<template><object>" + solid_is("false") + "</object></template>");
  CHECK(rows_of(small_map(
            "<tileset firstgid='1'><tile id='0'>" + solid_is("true") + "</tile></tileset><group>" +
                solid_is("true") + second_row("0,2,0,0") + "</group>" +
                object_layer("<object gid='1' y='10'/><object gid='1' x='10' y='10'>" +
                             solid_is("false") +
                             "</object><object gid='1' x='20' y='10' template='open.tx'/>"
                             "<object x='30' width='10' height='10' template='open.tx'>" +
                             solid_is("true") + "</object>"),
            {"property:solid"}, scratch)) == "#..# .#.. .... ....");
}

TEST_CASE("The rule collision takes each tile's shapes, as the tile is flipped") {
  CHECK(read_level(level_inputs / "tile-collision.tmx", {"collision"}).walkable() == 60);
  const auto flipped = [](std::uint32_t flips) {
    return rows_of(small_map(
        tileset_with_shape("tilewidth='30' tileheight='20'", "<object width='20' height='10'/>") +
            second_row(std::to_string(1 + (flips << 29)) + ",0,0,0", "offsety='10'"),
        {"Collision"}));
  };
  CHECK(flipped(0) == ".... ##.. .... ....");
  CHECK(flipped(4) == ".... .##. .... ....");
  CHECK(flipped(2) == ".... .... ##.. ....");
  CHECK(flipped(1) == "#... #... .... ....");
  CHECK(flipped(7) == ".... .#.. .#.. ....");
  CHECK_THAT(refusal_of([] {
               small_map(tileset_with_shape("", "<object/>", "<grid orientation='isometric'/>") +
                             second_row("1,0,0,0"),
                         {"collision"});
             }),
             has("isometric collision shapes"));
}

TEST_CASE("A tile is scaled as its tileset's render size and fill mode say") {
  const std::string whole = "<object width='40' height='40'/>";
  const std::string size = "tilewidth='40' tileheight='40' ";
  const Level fitted =
      small_map(tileset_with_shape(size + "tilerendersize='grid'", whole) + second_row("0,1,0,0"),
                {"collision", "layer:Tiles"});
  CHECK(rows_of(fitted) == ".... .#.. .... ....");
  CHECK(rows_of(small_map(tileset_with_shape(size + "fillmode='preserve-aspect-fit'", whole) +
                              object_layer("<object gid='1' y='20' width='40' height='20'/>"),
                          {"collision"})) == ".##. .##. .... ....");
}

TEST_CASE(
    "A wall tile that is drawn beyond its cell gets a note, which names the rule for its shape") {
  const Level level = read_level(level_inputs / "big-tile.tmx", {"layer:Walls"});
  CHECK(level.walkable() == 39);
  CHECK_THAT(notes_of(level), has("a tile of 3 by 3 cells counts as one cell, at tile 4, 4") &&
                                  has("\"collision\""));
  const auto notes = [](const std::string& attributes, const std::string& offset,
                        const Names& walls) {
    return notes_of(
        small_map(tileset_with_shape(attributes, "<object width='10' height='10'/>", offset) +
                      second_row("1,0,0,0"),
                  walls));
  };
  CHECK_THAT(notes("", "<tileoffset x='10'/>", {"layer:Tiles"}), has("its tileset's offset moves"));
  CHECK(notes("tilewidth='12' tileheight='12'", "<tileoffset x='-1'/>", {"layer:Tiles"}).empty());
  CHECK(notes("tilewidth='20' tileheight='20'", "", {"layer:Tiles", "collision"}).empty());
}

TEST_CASE("Shapes past the limits are refused") {
  const auto refusal = [](const std::string& object, int count) {
    std::string objects;
    for (int i = 0; i < count; ++i) {
      objects += object;
    }
    const std::string map = tmx_of(object_layer(objects), "width='2000' height='2000'");
    return refusal_of([&] { read_level(Scratch().write("a.tmx", map), {"objects:Things"}); });
  };
  CHECK_THAT(refusal("<object width='1e300' height='1e300' rotation='1e300'/>", 1),
             has("limit of 250,000 cells"));
  CHECK_THAT(refusal("<object width='20000' height='20000'/>", 60), has("limit of 200 million"));
  CHECK_THAT(refusal("<object/>", 2'000'000), has("limit of 2 million objects"));
  std::string zigzag;
  for (int i = 0; i < 5000; ++i) {
    zigzag += "0,0 0,20000 ";
  }
  CHECK_THAT(refusal("<object><polyline points='" + zigzag + "'/></object>", 1),
             has("limit of 16 million"));
}

}  // namespace brood::test
