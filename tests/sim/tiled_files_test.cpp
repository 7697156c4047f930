// Tiled's formats, and the files that a map names.
#include "tests/support/levels.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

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

std::string tmj_of(const std::string& tileset, const std::string& layer) {
  return R"({"orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 10, "tileheight": 10,
             "tilesets": [{"firstgid": 1, )" +
         tileset + R"(}], "layers": [{"name": "a", )" + layer + "}]}";
}

const std::string four_json_tiles =
    R"("type": "tilelayer", "width": 4, "height": 1, "data": [1, 2, 3, 4])";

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

TEST_CASE("A map offers the rules of its layers before those of its objects, and 40 at most") {
  const std::string crate =
      "<object type='crate'><properties><property name='solid' value='1'/></properties></object>";
  CHECK_THAT(cells_of("a.tmx", tmx_of(object_layer(crate)), ""),
             has(R"(it has "objects:Things", "objects:crate", "property:solid")"));
  std::string layers;
  for (int i = 100; i < 200; ++i) {
    layers += "<objectgroup name='" + std::to_string(i) + "'/>";
  }
  CHECK_THAT(cells_of("a.tmx", tmx_of(layers), ""), has(R"("objects:139" and more)"));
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

TEST_CASE("A tile belongs to the largest firstgid that is not above it") {
  CHECK(read_level(level_inputs / "grown-tileset.tmx", {"property:solid"}).walkable() == 24);
  CHECK(
      rows_of(small_map(
          "<tileset firstgid='3'><tile id='1'><properties><property name='p'/></properties></tile>"
          "</tileset><tileset firstgid='1'><tile id='2'><properties><property name='p'/>"
          "</properties></tile></tileset>" +
              second_row("1,2,3,4"),
          {"property:p"})) == ".... ...# .... ....");
}

TEST_CASE("A property is off for the same values in XML and in JSON") {
  for (const char* file : {"false-text.tmx", "false-text.tmj"}) {
    CHECK(read_level(level_inputs / file, {"property:solid"}).walkable() == 24);
  }
  for (const auto& [value, on] : {std::pair<std::string, bool>{"FALSE", false},
                                  {" false ", false},
                                  {"0", false},
                                  {"-0.00", false},
                                  {"0.5", true},
                                  {"0 or 1", true},
                                  {"True", true},
                                  {"", true}}) {
    CAPTURE(value);
    const auto tile = [](int id, const std::string& text) {
      return "<tile id='" + std::to_string(id) + "'><properties><property name='P' value='" + text +
             "'/></properties></tile>";
    };
    CHECK(small_map("<tileset firstgid='1'>" + tile(0, "true") + tile(1, value) + "</tileset>" +
                        second_row("1,2,0,0"),
                    {"property:p"})
              .open({1, 1}) == !on);
    CHECK(cells_of("a.tmj",
                   tmj_of(R"("tileproperties": {"0": {"p": 1}, "1": {"P": ")" + value + "\"}}",
                          four_json_tiles),
                   "property:p") == (on ? "##..\n" : "#...\n"));
  }
}

TEST_CASE("The JSON of Tiled before 1.2 gives its properties, classes and collision shapes") {
  CHECK(read_level(level_inputs / "old-properties.json", {"property:solid"}).walkable() == 24);
  const std::string tiles =
      R"("tiles": {"1": {"type": "player"}, "2": {"objectgroup": {"objects": [{"width": 10, "height": 10}]}}})";
  CHECK(cells_of("a.json", tmj_of(tiles, four_json_tiles), "collision") == "..#.\n");
  CHECK(cells_of("a.json", tmj_of(tiles, R"("type": "objectgroup", "objects": [
      {"gid": 2, "type": "", "x": 0, "y": 10, "width": 0, "height": 0},
      {"x": 30, "y": 0, "width": 10, "height": 10, "properties": {"solid": "true"}}])"),
                 "property:solid") == "P..#\n");
}

TEST_CASE("A tile's number in JSON is never guessed") {
  for (const std::string gid : {"-1", "1.5", "4294967296"}) {
    CHECK_THAT(
        cells_of("a.tmj",
                 tmj_of(R"("name": "t")",
                        R"("type": "tilelayer", "width": 1, "height": 1, "data": [)" + gid + "]"),
                 "layer:a"),
        has("expected a tile's number, but found \"" + gid));
  }
  CHECK_THAT(cells_of("a.tmj", tmj_of(R"("tiles": {"one": {}})", four_json_tiles), "layer:a"),
             has("expected a tile's number, but found \"one\""));
  CHECK_THAT(
      cells_of("a.tmj", tmj_of(R"("objectalignment": "centre")", four_json_tiles), "layer:a"),
      has("did you mean \"center\""));
}

TEST_CASE("An instance has what its template has, unless it gives its own") {
  const Scratch scratch;
  scratch.write("art/set.tsx",
                "<tileset tilewidth='10' tileheight='10' objectalignment='topleft'>"
                "<tile id='1' type='guard'/></tileset>");
  scratch.write("art/guard.tx",
                "<template><tileset firstgid='7' source='set.tsx'/>"
                "<object gid='8' width='30' height='10' rotation='90'/></template>");
  scratch.write("art/guard.tj", R"({"tileset": {"firstgid": 7, "source": "set.tsx"},
                                    "object": {"gid": 8, "width": 30, "height": 10, "rotation": 90}})");
  for (const std::string model : {"guard.tx", "guard.tj"}) {
    const auto marks = [&](const std::string& own) {
      return marks_in(small_map(
          "<tileset firstgid='1'><tile id='0' type='bat'/></tileset>" + second_row("0,0,0,0") +
              object_layer("<object template='../art/" + model + "' x='20' y='10' " + own + "/>"),
          {"layer:Tiles"}, scratch));
    };
    CHECK(marks("") == "guard 1,2");
    CHECK(marks("type='' rotation='0'") == "guard 3,1");
    CHECK(marks("class='gem' width='10' height='10'") == "gem 1,1");
    CHECK(marks("gid='1'") == "bat 2,2");
  }
  CHECK_THAT(
      refusal_of([] { small_map(object_layer("<object template='b.tx'/>"), {"objects:Things"}); }),
      has("b.tx: cannot read"));
}

TEST_CASE("A missing tileset is an error for a rule that needs it, and otherwise a note") {
  const std::string content = "<tileset firstgid='1' source='lost.tsx'/>" + second_row("1,0,0,0");
  const Level level = small_map(content, {"layer:Tiles"});
  CHECK(level.walkable() == 15);
  CHECK_THAT(notes_of(level), has("a tileset cannot be read") && has("lost.tsx"));
  for (const char* rule : {"property:solid", "collision"}) {
    CHECK_THAT(refusal_of([&] { small_map(content, {rule}); }), has("lost.tsx: cannot read"));
  }
}

TEST_CASE("A tileset and a template that name each other are read to an end") {
  const Scratch scratch;
  scratch.write("maps/set.tsx",
                "<tileset><tile id='0'><objectgroup><object template='box.tx'/>"
                "</objectgroup></tile></tileset>");
  scratch.write("maps/box.tx",
                "<template><tileset firstgid='1' source='set.tsx'/>"
                "<object width='10' height='10'/></template>");
  CHECK(small_map("<tileset firstgid='1' source='set.tsx'/>" + second_row("1,0,0,0"), {"collision"},
                  scratch)
            .walkable() == 15);
}

TEST_CASE("A class gives its defaults from the nearest project file, or from its object types") {
  CHECK(read_level(level_inputs / "class-default.tmx", {"property:solid"}).walkable() == 35);
  const std::string content =
      "<tileset firstgid='1'><tile id='0' type='Rock'/><tile id='1' class='Rock'><properties>"
      "<property name='solid' type='bool' value='false'/></properties></tile><tile id='2' "
      "type='Grass'/>"
      "<tile id='3'><properties><property name='solid' value='1'/></properties></tile></tileset>" +
      second_row("1,2,3,4") + object_layer("<object type='Rock' y='30' width='10' height='10'/>");
  const Scratch scratch;
  const auto read = [&] { return small_map(content, {"property:solid"}, scratch); };
  CHECK(rows_of(read()) == ".... ...# .... ....");
  CHECK_THAT(notes_of(read()), has("no .tiled-project file") && has("\"Rock\""));

  scratch.write(
      "types.xml",
      "<objecttypes><objecttype name='Rock'><property name='solid' default='true'/>"
      "</objecttype><objecttype name='Grass'><property name='solid'/></objecttype></objecttypes>");
  scratch.write("types.json",
                R"([{"name": "Rock", "properties": [{"name": "solid", "value": true}]}])");
  for (const char* project :
       {R"({"objectTypesFile": "types.xml"})", R"({"objectTypesFile": "types.json"})",
        R"({"propertyTypes": [{"name": "Rock", "members": [{"name": "solid", "value": true}]},
            {"name": "Grass", "members": [{"name": "solid", "value": ""}]}, {"name": "Mood", "values": []}]})"}) {
    scratch.write("game.tiled-project", project);
    CHECK(rows_of(read()) == ".... #..# .... #...");
    CHECK(read().notes.empty());
  }
  scratch.write("maps/near.tiled-project", "{");
  CHECK_THAT(refusal_of(read), has("near.tiled-project: this is not Tiled's JSON"));
}

TEST_CASE("An infinite map's objects move with the tiles that it is cut to") {
  const std::string chunk =
      "<layer name='a'><data encoding='csv'><chunk x='-3' y='100' width='4' height='1'>0,1,0,1"
      "</chunk></data></layer><layer name='empty'><data encoding='csv'/></layer>";
  CHECK(cells_of(
            "a.tmx",
            tmx_of(chunk + object_layer("<object type='player' x='-5' y='1005'/>"), "infinite='1'"),
            "layer:a") == "#P#\n");
}

TEST_CASE("A map of any other orientation is refused by name") {
  for (const std::string name : {"isometric", "staggered", "hexagonal", "oblique"}) {
    CHECK_THAT(cells_of("a.tmx", "<map orientation='" + name + "'/>", "layer:a"),
               has(name) && has("only orthogonal"));
  }
}

}  // namespace brood::test
