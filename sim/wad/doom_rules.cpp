#include "sim/wad/doom_rules.hpp"

#include <algorithm>
#include <array>

namespace brood::wad {
namespace {

constexpr std::int32_t helper_dog = 888;

// Flags of things. The lowest three are the skills.
constexpr std::int32_t multiplayer_only = 0x10;
constexpr std::int32_t friendly = 0x80;
constexpr std::int32_t reserved_thing_flag = 0x100;

// Flags of lines.
constexpr std::int32_t impassable = 0x1;
constexpr std::int32_t blocks_monsters = 0x2;
constexpr std::int32_t reserved_line_flag = 0x800;
constexpr std::int32_t blocks_land_monsters = 0x1000;
constexpr std::int32_t blocks_players = 0x2000;

// Specials of sectors.
constexpr std::int32_t damage_then_exit = 11;
constexpr std::int32_t instant_death = 0x1000;
constexpr std::int32_t damage_bits = 0x60;

bool among(std::int32_t number, std::initializer_list<std::int32_t> numbers) {
  return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
}

/// Some old editors set every bit that Doom did not use. A reserved bit gives them away.
std::int32_t flags_of(const Linedef& line) {
  return (line.flags & reserved_line_flag) != 0 ? line.flags & 0x1FF : line.flags;
}

}  // namespace

std::optional<MarkKind> kind_of(const Thing& thing) {
  if (thing.type == 1) {
    return MarkKind::start;
  }
  if (among(thing.type, {5, 6, 13, 38, 39, 40})) {  // keys
    return MarkKind::gem;
  }
  if (among(thing.type, {3002, 58, 3006})) {  // those that only bite
    return MarkKind::bat;
  }
  if (among(thing.type, {3004, 9, 65, 84})) {  // soldiers
    return MarkKind::guard;
  }
  if (among(thing.type, {3001, 3003, 3005, 7, 16, 64, 66, 67, 68, 69, 71, 72})) {
    return MarkKind::stalker;  // all else that counts as a kill
  }
  return std::nullopt;
}

bool is_known(const Thing& thing) {
  // The last four are Boom's pushers, the changers of music, and an editor's camera.
  constexpr std::array<std::array<std::int32_t, 2>, 13> ranges{{{0, 89},
                                                                {helper_dog, helper_dog},
                                                                {2001, 2008},
                                                                {2010, 2019},
                                                                {2022, 2026},
                                                                {2028, 2028},
                                                                {2035, 2035},
                                                                {2045, 2049},
                                                                {3001, 3006},
                                                                {5001, 5002},
                                                                {14001, 14064},
                                                                {14100, 14164},
                                                                {32000, 32000}}};
  return std::any_of(ranges.begin(), ranges.end(), [&](const auto& range) {
    return thing.type >= range[0] && thing.type <= range[1];
  });
}

bool is_spawned(const Thing& thing, std::size_t skill) {
  return (thing.flags & (1 << skill)) != 0 && (thing.flags & multiplayer_only) == 0;
}

bool is_friend(const Thing& thing) {
  const std::optional<MarkKind> kind = kind_of(thing);
  const bool monster = kind && kind != MarkKind::start && kind != MarkKind::gem;
  return thing.type == helper_dog ||
         (monster && (thing.flags & (friendly | reserved_thing_flag)) == friendly);
}

bool is_wall(const Linedef& line) {
  return (flags_of(line) & (impassable | blocks_players)) != 0 || line.right == no_sector ||
         line.left == no_sector;
}

bool blocks_only_monsters(const Linedef& line) {
  return !is_wall(line) && (flags_of(line) & (blocks_monsters | blocks_land_monsters)) != 0;
}

// Boom's generalized lines move floors, ceilings, doors, lifts, stairs and crushers. None is an
// exit.
Exit exit_of_line(const Linedef& line) {
  if (among(line.special, {11, 52, 197, 2069, 2070, 2071})) {
    return Exit::normal;
  }
  return among(line.special, {51, 124, 198, 2072, 2073, 2074}) ? Exit::secret : Exit::none;
}

Exit exit_of_sector(std::int32_t special) {
  const std::int32_t death = special & (instant_death | damage_bits);
  if (special == damage_then_exit || death == (instant_death | 0x40)) {
    return Exit::normal;
  }
  return death == (instant_death | 0x60) ? Exit::secret : Exit::none;
}

bool is_exit_switch(const Linedef& line) { return among(line.special, {11, 51, 2070, 2073}); }

}  // namespace brood::wad
