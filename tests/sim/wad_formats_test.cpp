// Doom's maps in Hexen's format and in UDMF.
#include "sim/level/level_record.hpp"
#include "sim/wad/binary_map.hpp"
#include "sim/wad/wad_level.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"
#include "tests/support/wad_writer.hpp"

namespace brood::test {
namespace {

Level level_from(const Lumps& lumps, const std::string& skill = "medium") {
  return wad::level_of(wad::read_map(wad_of(lumps), "MAP01", {"a.wad"}), skill, "a.wad");
}

Level udmf_level(const std::string& text, const std::string& skill = "medium") {
  return level_from({{"MAP01", ""}, {"TEXTMAP", text}, {"ENDMAP", ""}}, skill);
}

std::string udmf_thing(int x, int type,
                       const std::string& flags = "single = true; skill3 = true;") {
  return "thing { x = " + std::to_string(x) + ".0; y = 8.0; type = " + std::to_string(type) + "; " +
         flags + " }\n";
}

std::string hexen_thing(int x, int type, int flags, int first_argument = 0) {
  return shorts({0, x, 8, 0, 0, type, flags, first_argument << 8, 0, 0});
}

/// The rooms of `udmf_rooms`.
Level hexen_level(const std::string& things, int middle_flags = 0, int middle_special = 0,
                  int east_sector_special = 0) {
  const auto line = [](int from, int to, int front, int back = -1, int flags = 1, int special = 0) {
    return shorts({from, to, flags, special, 0, 0, front, back});
  };
  const std::string textures(28, '\0');
  return level_from(
      {{"MAP01", ""},
       {"THINGS", shorts({0, 8, 56, 0, 0, 1, 0x7E7, 0, 0, 0}) + things},
       {"LINEDEFS", line(2, 4, 1) + line(4, 5, 1) + line(5, 3, 1) + line(0, 1, 0) + line(1, 2, 0) +
                        line(3, 0, 0) + line(3, 2, 1, 0, middle_flags, middle_special)},
       {"SIDEDEFS", textures + shorts({0}) + textures + shorts({1})},
       {"VERTEXES", shorts({0, 0, 0, 64, 64, 64, 64, 0, 128, 64, 128, 0})},
       {"SECTORS", std::string(26 + 22, '\0') + shorts({east_sector_special, 0})},
       {"BEHAVIOR", "ACS"}});
}

/// A map of Doom's own format as UDMF, by the tables of its specification.
std::string udmf_of(const std::string& wad, const std::string& name) {
  const std::size_t marker =
      wad.find(name + std::string(8 - name.size(), '\0'), wad::unsigned_at(wad, 8, 4)) - 8;
  std::string text = "namespace = \"Doom\";\n";
  using Record = std::string_view;
  const auto number = [](Record record, const char* key, std::size_t at) {
    return key + (" = " + std::to_string(static_cast<std::int16_t>(wad::unsigned_at(record, at)))) +
           ";\n";
  };
  const auto flag = [](Record record, const char* key, std::size_t at, unsigned bit,
                       bool set = true) {
    return ((wad::unsigned_at(record, at) & bit) != 0) == set ? key + std::string(" = true;\n")
                                                              : "";
  };
  const auto each = [&](std::size_t lump, std::size_t size, const char* kind, const auto& fields) {
    const Record all = Record(wad).substr(wad::unsigned_at(wad, marker + 16 * lump, 4),
                                          wad::unsigned_at(wad, marker + 16 * lump + 4, 4));
    for (std::size_t at = 0; at < all.size(); at += size) {
      text += kind + ("\n{\n" + fields(all.substr(at, size))) + "}\n";
    }
  };
  each(1, 10, "thing", [&](Record own) {
    return number(own, "x", 0) + number(own, "y", 2) + number(own, "type", 6) +
           flag(own, "skill3", 8, 2) + flag(own, "single", 8, 16, false);
  });
  each(2, 14, "linedef", [&](Record own) {
    return number(own, "v1", 0) + number(own, "v2", 2) + flag(own, "blocking", 4, 1) +
           number(own, "special", 6) + number(own, "sidefront", 10) + number(own, "sideback", 12);
  });
  each(3, 30, "sidedef", [&](Record own) { return number(own, "sector", 28); });
  each(4, 4, "vertex", [&](Record own) { return number(own, "x", 0) + number(own, "y", 2); });
  each(8, 26, "sector", [&](Record own) { return number(own, "special", 22); });
  return text;
}

}  // namespace

TEST_CASE("A map of Freedoom gives the same level in UDMF as in Doom's own format") {
  const std::string path = "/usr/share/games/doom/freedoom1.wad";
  const std::string wad = text_of(path);
  for (const std::string name : {"E1M1", "E1M8", "E2M3"}) {
    Level binary = read_level(path + "#" + name);
    binary.reject.clear();
    const Level text = udmf_level(udmf_of(wad, name));
    CHECK((level_record(text) == level_record(binary)));
    CHECK(text.counts == binary.counts);
  }
}

TEST_CASE("UDMF is read in any letter case, with comments, any form of number and unknown fields") {
  const Level level = udmf_level("\xEF\xBB\xBF/* { */" + udmf_rooms("ZDoom") +
                                 "author = \"a \\\" } // b\";\r\nlight { thing = 1; }\r"
                                 "THING // x = 0;\r\n{X=+1.04e2;y=010;Type=0xBBA;user_a=\"\\\\\";"
                                 "Skill3=TRUE;single=true;friend=false;}");
  CHECK(marks_in(level) == "player 1,2; bat 7,5");
  CHECK(level.notes.size() == 1);
  CHECK_THAT(notes_of(udmf_level(udmf_rooms("heretic"))), has(R"(namespace is "heretic")"));
}

TEST_CASE("A thing in UDMF or Hexen's format is there only for one player on its own skills") {
  const std::string text = udmf_rooms() + udmf_thing(24, 9, "single = true; skill2 = true;") +
                           udmf_thing(40, 9055) + udmf_thing(56, 9, "skill3 = true; coop = true;") +
                           udmf_thing(72, 3001, "single = true; skill4 = true;") +
                           udmf_thing(88, 9, "single = true; skill3 = true; friend = true;") +
                           udmf_thing(104, 1, "arg0 = 1;");
  CHECK(marks_in(udmf_level(text, "easy")) == "player 1,2; guard 2,5");
  CHECK(marks_in(udmf_level(text)) == "player 1,2; bat 3,5");
  CHECK(marks_in(udmf_level(text, "hard")) == "player 1,2; stalker 5,5");
  // In Hexen's format, 0x10 is a dormant thing, and 0x80 one that a mage meets.
  CHECK(marks_in(hexen_level(hexen_thing(24, 9, 0x101) + hexen_thing(40, 3002, 0x192) +
                             hexen_thing(56, 9, 0x602) + hexen_thing(88, 9, 0x2102) +
                             hexen_thing(104, 1, 0x107, 1))) == "player 1,2; bat 3,5");
}

TEST_CASE("Lines block by the flags of their own format") {
  const std::string imp = hexen_thing(120, 3001, 0x107);
  for (const int flags : {0x1, 0x4000, 0x8000, 0x4800}) {
    CHECK(hexen_level(imp, flags).stranded_monsters() == 1);
  }
  for (const int flags : {0x2, 0x1000, 0x2000}) {
    CHECK(hexen_level(imp, flags).stranded_monsters() == 0);
  }
  for (const std::string flag : {"blocking", "blockplayers", "blockeverything", "blockmonsters"}) {
    CHECK(udmf_level(udmf_rooms("zdoom", flag + " = true;") + udmf_thing(120, 3001))
              .stranded_monsters() == (flag == "blockmonsters" ? 0 : 1));
  }
}

TEST_CASE("An exit goes by Hexen's numbers or by Doom's, as the format or the namespace says") {
  const auto has_exit = [](const Level& level) {
    return !level.marks_of({MarkKind::exit}).empty();
  };
  for (const int special : {74, 75, 243, 244, 11, 52}) {
    CAPTURE(special);
    const std::string line = "special = " + std::to_string(special) + ";";
    const bool is_dooms = special == 11 || special == 52;
    CHECK(has_exit(hexen_level("", 0, special)) != is_dooms);
    CHECK(has_exit(udmf_level(udmf_rooms("zdoom", line))) != is_dooms);
    CHECK(has_exit(udmf_level(udmf_rooms("dsda", line))) != is_dooms);
    CHECK(has_exit(udmf_level(udmf_rooms("ZDoomTranslated", line))) == is_dooms);
  }
  CHECK(has_exit(hexen_level("", 0, 0, 75)));
  CHECK(has_exit(hexen_level("", 0, 0, 75 + 1024)));
  CHECK_FALSE(has_exit(hexen_level("", 0, 0, 11)));
  // The middle line faces east, and the player is in the west.
  CHECK(hexen_level("", 0x400, 243).marks_of({MarkKind::exit}).at(0).cell.x == 5);
}

TEST_CASE("A malformed TEXTMAP is refused with its line, and what was expected") {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { udmf_level("\r\n" + text); });
  };
  CHECK(refusal("vertex { x = 1; }") == "a.wad#MAP01 TEXTMAP:2: this vertex lacks its y");
  CHECK_THAT(refusal("vertex {\nx = 1\ny = 2; }"), has(R"(:3: expected ; after the value of "x")"));
  CHECK_THAT(refusal("vertex { x = 1,5; y = 0; }"), has(R"(x is "1,5"; expected a number)"));
  CHECK_THAT(refusal("vertex { x = 40000.0; y = 0; }"), has("from -32768 to 32767"));
  CHECK_THAT(refusal("thing { single = 1; }"), has("expected true or false"));
  CHECK_THAT(refusal("sector {"), has("expected a name, but the text ends"));
  CHECK_THAT(refusal("a = \"b\\\";"), has("this text never ends"));
  CHECK_THAT(refusal("/*/"), has("this comment never ends"));
  CHECK_THAT(refusal("linedef { v1 = 0; v2 = 1; sidefront = 0; }"),
             has(":2: this block names vertex 0, but the map has 0"));
  std::string sectors;
  for (int number = 0; number <= 65535; ++number) {
    sectors += "sector{}";
  }
  CHECK_THAT(refusal(sectors), has("this sector is over the limit of 65535"));
}

TEST_CASE("A thing in UDMF that has no flag for a skill or a mode is left out with a note") {
  const auto notes = [](const std::string& flags) {
    return notes_of(
        udmf_level(udmf_rooms("zdoom") + "thing { x = 104; y = 8; type = 3002; " + flags + "}"));
  };
  CHECK_THAT(notes(""), has("are in no game"));
  CHECK_THAT(notes("skill3 = true;"), has("are in no game"));
  CHECK_THAT(notes("skill5 = true; coop = true;"), !has("are in no game"));
}

}  // namespace brood::test
