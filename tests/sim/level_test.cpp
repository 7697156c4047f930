#include "sim/arenas/maze/setup.hpp"
#include "sim/level/moving_ai.hpp"
#include "sim/level/text_level.hpp"
#include "sim/level_files/level_file.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

std::string text_refusal(const std::string& text) {
  return refusal_of([&] { parse_text_level(text, "a.txt"); });
}

std::string map_refusal(const std::string& text) {
  return refusal_of([&] { parse_moving_ai(text, "a.map"); });
}

}  // namespace

TEST_CASE("A text level gives its cells and marks, however it was saved") {
  for (const char* text :
       {"#P.\n$#E\n", "\xEF\xBB\xBF#P.\r\n$#E", "; a note\n\n#p. \t\r\r$#e\n\n"}) {
    const Level level = parse_text_level(text, "a.txt");
    CHECK(level.floor == std::vector<std::uint8_t>{0, 1, 1, 1, 0, 1});
    CHECK(level.marks_of({MarkKind::exit}).at(0).cell == Cell{2, 1});
    CHECK(level_text(level) == "#P.\n$#E\n");
  }
}

TEST_CASE("A broken text level is refused with its line and cause") {
  CHECK_THAT(text_refusal("###\n\n#.\n"),
             has("a.txt:3: this row has 2 cells, but the first has 3"));
  CHECK_THAT(text_refusal("##\n#?\n"), has("a.txt:2: unknown cell \"?\" in column 2"));
  CHECK_THAT(text_refusal("P .\n"), has("a.txt:1: unknown cell \" \" in column 2"));
  CHECK_THAT(text_refusal("P\xE2\x96\x88\n"), has("unknown cell \"\xE2\x96\x88\""));
  CHECK_THAT(text_refusal("\xFF\xFE#"), has("save the file as UTF-8"));
  CHECK_THAT(text_refusal("P.\n.P\n"), has("a.txt:2: a second P"));
  CHECK_THAT(text_refusal("; nothing\n"), has("a.txt: the level is empty"));
  CHECK_THAT(text_refusal(std::string(2048, '.')), has("a.txt:1: a level is at most 2047 cells"));
}

TEST_CASE("A Pac-Man maze has dots only where it shows them") {
  const Level level = parse_text_level("%%%%%%\r\n%P. o%\r\n  %G. \r\n%%%%%%\r\n", "a.lay");
  CHECK(level_text(level) == "######\n#P._O#\n__#G._\n######\n");
  const maze::Setup setup(level);
  CHECK(setup.boards[0].dots.count() == 3);
  CHECK(setup.boards[0].pills.count() == 1);
}

TEST_CASE("A row that is too long only by more wall is cut, with a note") {
  const Level level = read_level(level_inputs / "long-last-row.lay");
  CHECK(Cell{level.width, level.height} == Cell{11, 5});
  CHECK_THAT(notes_of(level), has("line 5 is longer than the first row"));
  CHECK(level_text(parse_text_level("###\r\n#P### \r\n###\r\n", "a.txt")) == "###\n#P#\n###\n");
  CHECK_THAT(text_refusal("###\n#P.#\n###\n"), has("a.txt:2: this row has 4 cells"));
  CHECK_THAT(text_refusal("###\n#P#.\n###\n"), has("a.txt:2: this row has 4 cells"));
}

TEST_CASE("A Moving AI map gives its cells, however it was saved") {
  for (const char* text :
       {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
        "\xEF\xBB\xBFTYPE octile\r\n\r\nWidth  4\r\nHEIGHT\t2\r\nMap\r\n.gs@\r\notw."}) {
    CHECK(level_text(parse_moving_ai(text, "a.map")) == "...#\n###.\n");
  }
}

TEST_CASE("A broken Moving AI map is refused with its line and cause") {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  CHECK_THAT(map_refusal(header + "..\n"), has("a.map:5: the file ends after 1 rows"));
  CHECK_THAT(map_refusal(header + "..\n...\n"), has("a.map:6: this row has 3 cells"));
  CHECK_THAT(map_refusal(header + "..\n..\n..\n"), has("a.map:7: one row too many"));
  CHECK_THAT(map_refusal(header + "..\n.x\n"), has("a.map:6: unknown cell \"x\""));
  CHECK_THAT(map_refusal("height 99999999999\n"), has("a.map:1: the height is"));
  CHECK_THAT(map_refusal("map\n"), has("a.map:1: the header must give a height"));
}

TEST_CASE("A level's format is known by its extension, in any case") {
  const Scratch scratch;
  CHECK(read_level(scratch.write("A.TXT", "#.\n")).walkable() == 1);
  CHECK_THAT(refusal_of([&] { read_level(scratch.write("a.png", "#.\n")); }),
             has("unknown level format"));
  CHECK_THAT(refusal_of([&] { read_level(scratch / "none.txt"); }), has("none.txt: cannot read"));
}

}  // namespace brood::test
