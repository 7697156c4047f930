// LDtk's projects. The files here follow its JSON document, of version 1.5.
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

std::string layer(const std::string& name, const std::string& type, const std::string& content,
                  int grid = 16, int offset = 0) {
  return R"({"__identifier":")" + name + R"(","__type":")" + type + R"(","__gridSize":)" +
         std::to_string(grid) + R"(,"__cWid":)" + std::to_string(64 / grid) + R"(,"__cHei":)" +
         std::to_string(32 / grid) + R"(,"__pxTotalOffsetX":)" + std::to_string(offset) +
         R"(,"__pxTotalOffsetY":0,"layerDefUid":1,)" + content + "}";
}

std::string int_grid(const std::string& values, int grid = 16, int offset = 0) {
  return layer("Ground", "IntGrid", R"("intGridCsv":[)" + values + "]", grid, offset);
}

std::string entities(const std::string& all, int offset = 0) {
  return layer("Things", "Entities", R"("entityInstances":[)" + all + "]", 16, offset);
}

std::string entity(const std::string& name, const std::string& px, const std::string& pivot = "0,0",
                   const std::string& more = R"("width":16,"height":16)") {
  return R"({"__identifier":")" + name + R"(","px":[)" + px + R"(],"__pivot":[)" + pivot + "]," +
         more + "}";
}

/// It is 64 by 32 pixels.
std::string room(const std::string& name, const std::string& layers) {
  return R"({"identifier":")" + name + R"(","pxWid":64,"pxHei":32,"layerInstances":[)" + layers +
         "]}";
}

std::string project(const std::string& rooms, const std::string& worlds = "") {
  return R"({"defs":{"layers":[{"uid":1,"intGridValuesGroups":[{"uid":5,"identifier":"solid"}],
      "intGridValues":[{"value":1,"identifier":"stone","groupUid":5},
                       {"value":2,"identifier":"water","groupUid":0},
                       {"value":3,"identifier":null,"groupUid":5}]}]},"levels":[)" +
         rooms + R"(],"worlds":[)" + worlds + "]}";
}

Level only_room(const std::string& layers, const Names& walls = {"layer:Ground"}) {
  const Scratch scratch;
  return read_level(scratch.write("a.ldtk", project(room("One", layers))), walls);
}

const std::string open_ground = int_grid("0,0,0,0,0,0,0,0");

}  // namespace

TEST_CASE("An IntGrid layer is walls as a whole, or by a value's name, group or number") {
  const auto rows = [](const Names& walls) {
    return rows_of(only_room(int_grid("1,2,3,0,0,0,0,1"), walls));
  };
  CHECK(rows({"layer:ground"}) == "###. ...#");
  CHECK(rows({"value:Water"}) == ".#.. ....");
  CHECK(rows({"value:solid"}) == "#.#. ...#");
  CHECK(rows({"value:Ground/3", "value:Ground/water"}) == ".##. ....");
  CHECK(rows({"value:Ground/0"}) == "...# ###.");
  CHECK_THAT(notes_of(only_room(int_grid("1,2,3,0,0,0,0,1"))), has("has 3 different values"));
  CHECK(only_room(int_grid("1,1,1,0,0,0,0,1")).notes.empty());
}

TEST_CASE("LDtk's layers lie at their offsets, on the finest grid that a rule takes") {
  CHECK(rows_of(only_room(int_grid("1,0,0,1,0,1,0,0", 16, 16))) == ".#.. ..#.");
  CHECK(rows_of(only_room(int_grid("1,0,0,1,0,1,0,0", 16, -16))) == "..#. #...");
  const std::string tiles = layer("Props", "Tiles", R"("gridTiles":[{"px":[48,16]}])");
  const std::string coarse = int_grid("1,0", 32);
  CHECK(rows_of(only_room(tiles + "," + coarse)) == "#.");
  CHECK(rows_of(only_room(tiles + "," + coarse, {"layer:Ground", "layer:Props"})) == "##.. ##.#");
}

TEST_CASE("An entity is a mark by its identifier or a tag, on its own cell whatever its pivot") {
  const std::string tall = R"("width":16,"height":32,"__tags":["enemy","guard"])";
  const Level level =
      only_room(entities(entity("Player", "8,16", "0.5,1") + "," + entity("Exit", "64,16", "1,1") +
                         "," + entity("Knight", "24,32", "0.5,1", tall) + "," +
                         entity("GEM", "40,24", "0.5,0.5") + "," + entity("Lever", "0,16")) +
                "," + open_ground);
  CHECK(marks_in(level) == "player 0,0; exit 3,0; guard 1,1; gem 2,1");
  CHECK_THAT(notes_of(level), has(R"("Lever" are left out)"));
  CHECK(marks_in(only_room(entities(entity("Player", "0,0"), 32) + "," + open_ground)) ==
        "player 2,0");
  const Level moved =
      only_room(entities(entity("Player", "0,0")) + "," + int_grid("1,1,0,0,0,0,0,0"));
  CHECK(marks_in(moved) == "player 0,1");
  CHECK_THAT(notes_of(moved), has("is moved to cell 0, 1"));
}

TEST_CASE("Entities are walls by their identifier or layer, but a mark not by its layer") {
  const std::string things =
      entities(entity("Crate", "32,32", "0.5,1", R"("width":32,"height":16)") + "," +
               entity("Player", "0,0"));
  CHECK(rows_of(only_room(things, {"objects:crate"})) == "P... .##.");
  CHECK(rows_of(only_room(things, {"objects:Things"})) == "P... .##.");
}

TEST_CASE("A level is found by its name, in its world, or in a file of its own") {
  const Scratch scratch;
  const auto world = [](const std::string& name, const std::string& rooms) {
    return R"({"identifier":")" + name + R"(","levels":[)" + rooms + "]}";
  };
  scratch.write("a/0001-Far.ldtkl", room("Far", int_grid("0,0,0,0,2,2,1,1")));
  scratch.write("a.ldtk",
                "\xEF\xBB\xBF" +
                    project("", world("Up", room("Hall", int_grid("1,0,0,0,0,0,0,0"))) + "," +
                                    world("Down", room("Hall", int_grid("0,1,0,0,0,0,0,0")) +
                                                      R"(,{"identifier":"Far","layerInstances":null,
                                                "externalRelPath":"a/0001-Far.ldtkl"})")));
  const auto rows = [&](const std::string& name, const std::string& rule = "value:stone") {
    return rows_of(read_level(scratch / name, {rule}));
  };
  CHECK(rows("a.ldtk#Up:Hall") == "#... ....");
  CHECK(rows("a.ldtk#down:hall") == ".#.. ....");
  CHECK(rows("a.ldtk#Far") == ".... ..##");
  CHECK(rows("a/0001-Far.ldtkl", "layer:Ground") == ".... ####");
  for (const char* name : {"a.ldtk", "a.ldtk#Hall"}) {
    CHECK_THAT(refusal_of([&] { rows(name); }), has("after a #: Up:Hall, Down:Hall, Down:Far"));
  }
  CHECK_THAT(refusal_of([&] { rows("a.ldtk#Up:Hal"); }), has(R"(unknown level "Up:Hal")"));
  std::filesystem::remove_all(scratch / "a");
  CHECK_THAT(refusal_of([&] { rows("a.ldtk#Far"); }), has("0001-Far.ldtkl: cannot read"));
}

TEST_CASE(
    "An LDtk project that is malformed, too large or given no rule is refused with the cause") {
  const auto refusal = [](const std::string& layers, const Names& walls = {"layer:Ground"}) {
    return refusal_of([&] { only_room(layers, walls); });
  };
  CHECK_THAT(refusal(open_ground, {}), has(R"("layer:Ground", "value:solid", "value:stone")"));
  CHECK_THAT(refusal(open_ground, {"layer:Walls"}), has(R"(nothing in it fits the rule)"));
  CHECK_THAT(refusal(int_grid("0,0,0")), has("has 3 values; expected 8"));
  CHECK_THAT(refusal(int_grid("0,0,0,0,0,0,0,\"x\"")), has("intGridCsv/7"));
  CHECK_THAT(refusal(int_grid("0,,0")), has("at line 4"));
  CHECK_THAT(refusal(entities(entity("Player", "1e300,0"))), has("to a million"));
  const Scratch scratch;
  scratch.write("a.ldtkl", R"({"pxWid":40000,"pxHei":16,"layerInstances":[)" + open_ground + "]}");
  CHECK_THAT(refusal_of([&] { read_level(scratch / "a.ldtkl", {"layer:Ground"}); }),
             has("over the limit of 2047 cells a side"));
}

TEST_CASE("One reader takes each level from its own project, in any order") {
  const Scratch scratch;
  scratch.write("a.ldtk", project(room("One", int_grid("1,0,0,0,0,0,0,0")) + "," +
                                  room("Two", int_grid("0,1,0,0,0,0,0,0"))));
  scratch.write("b.ldtk", project(room("One", int_grid("0,0,1,0,0,0,0,0"))));
  LevelReader reader;
  const auto rows = [&](const std::string& name) {
    return rows_of(reader.read(scratch / name, {"layer:Ground"}));
  };
  CHECK(rows("a.ldtk#One") == "#... ....");
  CHECK(rows("a.ldtk#Two") == ".#.. ....");
  CHECK(rows("b.ldtk#One") == "..#. ....");
  CHECK(rows("a.ldtk#One") == "#... ....");
}

}  // namespace brood::test
