// Tiled maps, Pac-Man mazes and WADs.
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/maze/setup.hpp"
#include "sim/level/level_file.hpp"
#include "sim/level/level_record.hpp"
#include "sim/level/text_level.hpp"
#include "sim/terrain/rooms.hpp"
#include "sim/wad/wad_level.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

const std::string freedoom = "/usr/share/games/doom/freedoom";

std::string tmx_of(const std::string& layers,
                   const std::string& attributes = R"(width="4" height="2")") {
  return R"(<map orientation="orthogonal" tilewidth="10" tileheight="10" )" + attributes + ">\n" +
         layers + "</map>";
}

std::string cells_of(const std::string& name, const std::string& text, const std::string& walls) {
  const Scratch scratch;
  scratch.write(
      "set.tsj",
      R"({"tiles": [{"id": 1, "properties": [{"name": "solid", "value": true}]}, {"id": 0, "properties": [{"name": "solid", "value": false}]}]})");
  scratch.write("crate.tx", "<template><object width='20' height='10'/></template>");
  std::string cells;
  const std::string refusal = refusal_of([&] {
    cells =
        level_text(read_level(scratch.write(name, text), walls.empty() ? Names{} : Names{walls}));
  });
  return cells.empty() ? refusal : cells;
}

/// Two square rooms side by side, 64 units each, with a line between them.
wad::Map two_rooms(bool impassable) {
  const auto wall = [](wad::Vertex from, wad::Vertex to, Sector sector) {
    return wad::Linedef{from, to, false, 0, sector, no_sector};
  };
  return {{{{8, 56}, 1, 7}, {{120, 8}, 3001, 4}, {{104, 8}, 3002, 2}, {{88, 8}, 9, 2 | 16}},
          {wall({0, 0}, {0, 64}, 0),
           wall({0, 64}, {64, 64}, 0),
           wall({64, 0}, {0, 0}, 0),
           wall({64, 64}, {128, 64}, 1),
           wall({128, 64}, {128, 0}, 1),
           wall({128, 0}, {64, 0}, 1),
           {{64, 0}, {64, 64}, impassable, 0, 1, 0}},
          2,
          ""};
}

}  // namespace

TEST_CASE("Tiled's encodings, flipped tiles, groups and tilesets give the same cells") {
  const std::string expected = "#..#\n.#..\n";
  const auto layer = [](const std::string& data) {
    return R"(<layer name="Walls" width="4" height="2">)" + data + "</layer>";
  };
  const std::string csv = layer("<data encoding='csv'>\r\n2,0,0,2147483650,\r\n0,2,0,0</data>");
  CHECK(cells_of("a.TMX", "\xEF\xBB\xBF" + tmx_of("<group name='all'>" + csv + "</group>"),
                 "Layer:walls") == expected);
  CHECK(
      cells_of("a.tmx",
               tmx_of(layer(
                   "<data encoding='base64'>AgAAAAAAAAAAAAAAAgAAgAAAAAACAAAAAAAAAAAAAAA=</data>")),
               "layer:Walls") == expected);
  CHECK(cells_of("a.tmx", tmx_of("<tileset firstgid='1' source='set.tsj'/>" + csv),
                 "property:solid") == expected);
  CHECK(
      cells_of(
          "a.tmj",
          R"({"orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8, "infinite": true,
      "tilesets": [{"firstgid": 1, "source": "set.tsj"}], "layers": [{"type": "tilelayer", "name": "a", "chunks": [
      {"x": -2, "y": 5, "width": 2, "height": 2, "data": [2, 1, 1, 2]}, {"x": 0, "y": 5, "width": 2, "height": 2, "data": [0, 2, 0, 0]}]}]})",
          "property:solid") == expected);
}

TEST_CASE("A Tiled object makes a wall of each cell whose centre it covers, and may be a mark") {
  const auto cells = [](const std::string& objects) {
    return cells_of("a.tmx",
                    tmx_of("<objectgroup name='Solid'>" + objects +
                           "</objectgroup>"
                           "<objectgroup name='b'><object class='Player' x='35' "
                           "y='5'><point/></object></objectgroup>"),
                    "objects:Solid");
  };
  CHECK(cells("<object x='4' y='0' width='12' height='14.9'/>") == "##.P\n....\n");
  CHECK(cells("<object x='20' y='0' width='20' height='10' rotation='90'/>") == ".#.P\n.#..\n");
  CHECK(cells("<object x='0' y='20'><polygon points='0,0 40,0 0,-19'/></object>") ==
        "#..P\n###.\n");
  CHECK(cells("<object template='crate.tx' x='0' y='10'/>") == "...P\n##..\n");
  CHECK(cells("<object gid='1' x='10' y='20' width='10' height='10'/>") == "...P\n.#..\n");
}

TEST_CASE("A Tiled map that cannot be played says what it has, or which limit it passes") {
  const std::string small =
      "<layer name='Ground' width='4' height='2'>\n<data encoding='csv'>1,1</data></layer>";
  CHECK_THAT(cells_of("a.tmx", tmx_of("<objectgroup name='Doors'/>"), ""),
             has("--walls or world.walls; it has \"objects:Doors\""));
  CHECK_THAT(cells_of("a.tmx", tmx_of("<objectgroup name='Doors'/>"), "layer:Doors"),
             has("nothing in it fits"));
  CHECK_THAT(cells_of("a.tmx", tmx_of(small), "layer:Ground"),
             has("a.tmx:3: a layer has 2 tiles; expected 4 by 2"));
  CHECK_THAT(cells_of("a.tmx", tmx_of(small).substr(0, 120), "layer:Ground"), has("cut short"));
  CHECK_THAT(cells_of("a.tmj", R"({"width": 4, "layers": [)", "layer:Ground"), has("cut short"));
  CHECK_THAT(cells_of("a.tmx", tmx_of("", "width='2000000000' height='9'"), "layer:a"),
             has("over the limit of 2047"));
  CHECK_THAT(cells_of("a.tmx", tmx_of("<layer width='99999' height='99999'/>"), "layer:a"),
             has("the limit is 1 to 2047"));
  const std::string bomb = shell(Scratch(), "head -c 50000000 /dev/zero | gzip | base64").out;
  CHECK_THAT(
      cells_of("a.tmx",
               tmx_of("<layer width='4' height='2'><data encoding='base64' compression='gzip'>" +
                      bomb + "</data></layer>"),
               "layer:a"),
      has("past the limit of the 32 bytes"));
}

TEST_CASE("What should be a number in a Tiled map is never guessed") {
  for (const char* object :
       {"<object width='abc'/>", "<object x='1,5'/>", "<object rotation='nan'/>",
        "<object><polygon points='0,0 4,x'/></object>",
        "<object><polygon points='0,0 4'/></object>"}) {
    CHECK_THAT(cells_of("a.tmx",
                        tmx_of("<objectgroup name='a'>\n" + std::string(object) + "</objectgroup>"),
                        "objects:a"),
               has("a.tmx:3: ") && has("expected a number"));
  }
  CHECK_THAT(cells_of("a.tmx", tmx_of("", "width='4.5' height='2'"), "layer:a"),
             has(R"(width is "4.5"; expected a whole number)"));
  CHECK_THAT(
      cells_of(
          "a.tmj",
          R"({"orientation": "orthogonal", "width": 1, "height": 1, "layers": [{"type": "objectgroup", "objects": [{"x": "n/a"}]}]})",
          "layer:a"),
      has("/layers/0/objects/0/x"));
  const std::string tileset =
      "<tileset firstgid='1'><tile id='0'><properties><property name='p' "
      "value='0.0'/></properties></tile>"
      "<tile id='1'><properties><property name='p' value='0.5'/></properties></tile></tileset>";
  CHECK(cells_of(
            "a.tmx",
            tmx_of(tileset + "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer>",
                   "width='2' height='1'"),
            "property:p") == ".#\n");
}

TEST_CASE("A Pac-Man maze has dots only where it shows them") {
  const Level level = parse_text_level("%%%%%%\r\n%P. o%\r\n  %G. \r\n%%%%%%\r\n", "a.lay");
  CHECK(level_text(level) == "######\n#P._O#\n__#G._\n######\n");
  const maze::Setup setup(level);
  CHECK(setup.boards[0].dots.count() == 3);
  CHECK(setup.boards[0].pills.count() == 1);
}

TEST_CASE("A WAD's lines become walls, and its things marks by their type and skill") {
  CHECK(level_text(wad::level_of(two_rooms(false), "medium", "a")) ==
        "###########\n###########\n#P.......##\n#........##\n#........##\n#......B.##\n###########"
        "\n###########\n");
  const Level parted = wad::level_of(two_rooms(true), "hard", "a");
  CHECK_THAT(level_text(parted), has("#....#..S##"));
  CHECK(parted.stranded_monsters() == 1);
}

TEST_CASE("REJECT keeps a sector that is no neighbour asleep") {
  Level level = parse_text_level("......\n", "a");
  level.sectors = {0, 0, 1, 1, 2, 2};
  level.sector_count = 3;
  const Terrain terrain(level);
  CHECK(Rooms(level, terrain).in_touch_with({0, 0}) == std::vector{0, 1, 2});
  level.reject = "\xFF\xFF";
  CHECK(Rooms(parse_level_record(level_record(level), "a"), terrain).in_touch_with({0, 0}) ==
        std::vector{0, 1});
}

TEST_CASE("All 68 maps of Freedoom load") {
  for (int i = 0; i < 68; ++i) {
    const std::string name =
        i < 36 ? "1.wad#E" + std::to_string(i / 9 + 1) + "M" + std::to_string(i % 9 + 1)
               : "2.wad#MAP" + std::to_string(100 + i - 35).substr(1);
    CAPTURE(name);
    const Level level = read_level(freedoom + name);
    CHECK(level.walkable() > 1000);
    if (i % 36 == 0) {
      using Counts = decltype(level.counts);
      CHECK(level.counts == (i == 0
                                 ? Counts{{"things", 238}, {"linedefs", 812}, {"sectors", 133}}
                                 : Counts{{"things", 162}, {"linedefs", 1069}, {"sectors", 198}}));
      CHECK(level.stranded_monsters() == 0);
      CHECK(level.marks_of({MarkKind::exit}).size() == 1);
    }
  }
}

TEST_CASE("Every arena plays on a WAD's map") {
  const Level level = read_level(freedoom + "1.wad#E1M1");
  for (const Arena& arena : all_arenas()) {
    CHECK(arena.prepare(level)
              ->play({arena.hand_set(), arena.player_models[0].values}, 1)
              .agent_ticks > 100);
  }
}

TEST_CASE("A WAD that is cut short, or a map that it lacks, is refused with the cause") {
  const Scratch scratch;
  scratch.write("a.wad", text_of(freedoom + "1.wad").substr(0, 100'000));
  CHECK_THAT(refusal_of([&] { read_level(scratch / "a.wad#E1M1"); }), has("cut short"));
  CHECK_THAT(refusal_of([&] { read_level(freedoom + "2.wad"); }),
             has("name one of its maps after a #: MAP01, MAP02"));
  CHECK_THAT(refusal_of([&] { read_level(freedoom + "2.wad#MAP01:hrad"); }),
             has("did you mean \"hard\""));
}

}  // namespace brood::test
