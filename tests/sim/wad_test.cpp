// Doom's maps.
#include "sim/arenas/arenas.hpp"
#include "sim/level/level_record.hpp"
#include "sim/terrain/rooms.hpp"
#include "sim/wad/wad_level.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"
#include "tests/support/wad_writer.hpp"

namespace brood::test {
namespace {

const std::string freedoom = "/usr/share/games/doom/freedoom";

constexpr int impassable_flag = 1;
constexpr int every_skill = 7;

/// Two square rooms side by side, 64 units each, with the player in the western one.
struct TwoRooms {
  std::string things{};
  int middle_flags = 0;
  int middle_special = 0;  // its right side faces east
  int west_special = 0;
  int east_special = 0;
  int east_sector_special = 0;
  Lumps more{};

  [[nodiscard]] Lumps lumps() const {
    const auto wall = [](int from, int to, int side, int special = 0) {
      return shorts({from, to, impassable_flag, special, 0, side, -1});
    };
    const std::string textures(28, '\0');
    Lumps all{{"MAP01", ""},
              {"THINGS", shorts({8, 56, 0, 1, 0}) + things},
              {"LINEDEFS", wall(2, 4, 1) + wall(4, 5, 1, east_special) + wall(5, 3, 1) +
                               wall(0, 1, 0, west_special) + wall(1, 2, 0) + wall(3, 0, 0) +
                               shorts({3, 2, middle_flags, middle_special, 0, 1, 0})},
              {"SIDEDEFS", textures + shorts({0}) + textures + shorts({1})},
              {"VERTEXES", shorts({0, 0, 0, 64, 64, 64, 64, 0, 128, 64, 128, 0})},
              {"SECTORS", std::string(26 + 22, '\0') + shorts({east_sector_special, 0})}};
    all.insert(all.end(), more.begin(), more.end());
    return all;
  }
};

Level level_in(const Lumps& lumps, const std::string& skill = "medium") {
  return wad::level_of(wad::read_map(wad_of(lumps), "MAP01", {"a.wad"}), skill, "a.wad");
}

Level level_in(const TwoRooms& rooms, const std::string& skill = "medium") {
  return level_in(rooms.lumps(), skill);
}

std::string thing_at(int x, int type, int flags = every_skill) {
  return shorts({x, 8, 0, type, flags});
}

/// The exit's column, or 0 if there is none. The rooms have the columns from 1 to 8.
std::int32_t exit_column(const TwoRooms& rooms) {
  const std::vector<Mark> exits = level_in(rooms).marks_of({MarkKind::exit});
  return exits.empty() ? 0 : exits[0].cell.x;
}

}  // namespace

TEST_CASE("A WAD's lines become walls, and its things marks by their type and skill") {
  const std::string things =
      thing_at(120, 3001, 4) + thing_at(104, 3002, 2) + thing_at(88, 9, 2 | 16);
  CHECK(level_text(level_in(TwoRooms{things})) ==
        "###########\n###########\n#P.......##\n#........##\n#........##\n#......B.##\n###########"
        "\n###########\n");
  const Level parted = level_in(TwoRooms{things, impassable_flag}, "hard");
  CHECK_THAT(level_text(parted), has("#....#..S##"));
  CHECK(parted.stranded_monsters() == 1);
}

TEST_CASE("Every thing that counts as a kill in Doom is a monster, as is a lost soul") {
  CHECK(read_level(level_inputs / "other-monsters.wad#MAP01").monsters().size() == 1);
  std::vector<int> monsters;
  for (int type = 2; type < 3010; type = type == 100 ? 2000 : type + 1) {
    if (!level_in(TwoRooms{thing_at(104, type)}).monsters().empty()) {
      monsters.push_back(type);
    }
  }
  CHECK(monsters == std::vector{7, 9, 16, 58, 64, 65, 66, 67, 68, 69, 71, 72, 84, 3001, 3002, 3003,
                                3004, 3005, 3006});
}

TEST_CASE("MBF's friends are not enemies, and Boom's flags for multiplayer change nothing") {
  const Level friendly = read_level(level_inputs / "friendly.wad#MAP01");
  CHECK(friendly.monsters().empty());
  CHECK_THAT(notes_of(friendly), has("thing 3001 at (96, 64) is taken for the player's friend"));
  const auto marks = [](int type, int flags) {
    return level_in(TwoRooms{thing_at(104, type, every_skill | flags)}).marks.size();
  };
  CHECK(marks(3001, 0x20 | 0x40) == 2);
  CHECK(marks(3001, 0xFFE0) == 2);  // from an editor that set all the bits that it did not know
  CHECK(marks(5, 0x80) == 2);
}

TEST_CASE("MBF21's lines that block players are walls, unless an old editor set the flag") {
  const auto with_flags = [](int flags) { return level_in(TwoRooms{thing_at(104, 9), flags}); };
  CHECK(with_flags(0x2000).stranded_monsters() == 1);
  CHECK(with_flags(0xFE00).stranded_monsters() == 0);
  for (const int flags : {0x2, 0x1000}) {
    CHECK(with_flags(flags).stranded_monsters() == 0);
    CHECK_THAT(notes_of(with_flags(flags)), has("the line from (64, 0) blocks only monsters"));
  }
}

TEST_CASE("Every kind of line that ends a map is an exit, and no other is") {
  CHECK(marks_in(read_level(level_inputs / "secret-exit.wad#MAP01")) ==
        "player 5,10; guard 17,10; exit 32,10");
  std::vector<int> exits;
  for (const int first : {0, 1950, 0x2F80, 0x4000}) {  // the last two begin generalized lines
    for (int special = first; special < first + 280; ++special) {
      if (exit_column({.east_special = special}) == 8) {
        exits.push_back(special);
      }
    }
  }
  CHECK(exits == std::vector{11, 51, 52, 124, 197, 198, 2069, 2070, 2071, 2072, 2073, 2074});
}

TEST_CASE(
    "A sector that ends the map is an exit where the player enters it, as is a boss's brain") {
  for (const int special : {11, 0x1040, 0x1060, 0x1040 | 0x80 | 2}) {
    CHECK(exit_column({.east_sector_special = special}) == 5);
  }
  for (const int special : {0, 9, 11 | 0x20, 0x60, 0x1020}) {
    CHECK(exit_column({.east_sector_special = special}) == 0);
  }
  CHECK(exit_column({thing_at(104, 88)}) == 7);
}

TEST_CASE("The exit is a normal one if the player can reach that, and never behind a switch") {
  CHECK(exit_column({.west_special = 11, .east_special = 51}) == 1);
  CHECK(exit_column({.middle_flags = impassable_flag, .west_special = 51, .east_special = 11}) ==
        1);
  const TwoRooms behind{.middle_flags = impassable_flag, .middle_special = 11};
  CHECK(exit_column(behind) == 0);
  CHECK_THAT(notes_of(level_in(behind)), has("the player cannot walk to the exit"));
}

TEST_CASE("The last map of a name wins, as does the last start") {
  CHECK(read_level(level_inputs / "map-twice.wad#MAP01").walkable() == 128);
  CHECK(marks_in(level_in(TwoRooms{.more = TwoRooms{thing_at(104, 1)}.lumps()})) == "player 7,5");
}

TEST_CASE("Whatever a WAD has that is left out gets a note") {
  const auto notes = [](TwoRooms rooms) {
    rooms.west_special = 11;
    return notes_of(level_in(rooms));
  };
  CHECK(notes({.things = thing_at(104, 2035), .more = {{"DEHACKED", "Frame 47\nDuration = 4\n"}}})
            .empty());
  CHECK_THAT(notes({thing_at(104, 9000)}), has("the thing of type 9000 at (104, 8) is not Doom's"));
  CHECK_THAT(notes({thing_at(104, 89)}), has("spawns are left out"));
  CHECK_THAT(notes({thing_at(900, 9)}), has("the monster at (900, 8) is left out"));
  CHECK_THAT(notes({thing_at(120, 5), impassable_flag}), has("the key at (120, 8) is left out"));
  CHECK_THAT(notes({.more = {{"DEHACKED", "Thing 2\r\nID # = 2028\r\n"}}}), has("DEHACKED lump"));
  CHECK_THAT(notes({.more = {{"DECORATE", "actor"}}}), has("DECORATE lump"));
  CHECK_THAT(notes_of(level_in(TwoRooms{})), has("no line or sector ends the map"));
  Lumps open = TwoRooms{}.lumps();
  open[2].second.erase(14, 14);  // the eastern wall
  CHECK_THAT(notes_of(level_in(open)), has("a sector is not closed"));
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

TEST_CASE("All 68 maps of Freedoom load, each with its exit or a note of why it has none",
          "[slow]") {
  for (int i = 0; i < 68; ++i) {
    const std::string name =
        i < 36 ? "1.wad#E" + std::to_string(i / 9 + 1) + "M" + std::to_string(i % 9 + 1)
               : "2.wad#MAP" + std::to_string(100 + i - 35).substr(1);
    CAPTURE(name);
    const Level level = read_level(freedoom + name);
    CHECK(level.walkable() > 1000);
    const std::string notes = notes_of(level);
    CHECK_THAT(notes, !has("not closed") && !has("is not Doom's"));
    CHECK(level.marks_of({MarkKind::exit}).empty() == (notes.find("exit") != std::string::npos));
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
