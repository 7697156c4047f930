// A level made ready for the dungeon: who stands where, and the player's way through.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "brood/monster_mind.hpp"
#include "sim/level/level.hpp"
#include "sim/terrain/rooms.hpp"
#include "sim/terrain/route.hpp"

namespace brood::dungeon {

inline constexpr std::size_t most_monsters = 128;
inline constexpr std::size_t most_pickups = 16;

struct Lair {
  MindTier tier = MindTier::reflex;
  Cell cell;
};

struct Encounter {
  Cell start;
  Cell exit;
  std::vector<Mark> pickups;  // in the order that the player model visits them
  std::vector<Route> legs;    // to each pickup, then to the exit
  std::vector<Lair> lairs;
  /// Sorted pairs: when the player enters the first sector, the sleepers in the second wake.
  std::vector<std::pair<Sector, Sector>> alarms;
  Ticks time_limit = 0;
};

struct Setup {
  /// Places whatever the level does not mark. Throws InputError if the two sides cannot meet.
  explicit Setup(const Level& level);
  Setup(const Setup&) = delete;
  Setup& operator=(const Setup&) = delete;

  Terrain terrain;
  Rooms rooms;
  std::vector<Encounter> encounters;
};

}  // namespace brood::dungeon
