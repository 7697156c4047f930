// A level made ready for the marauders: its planets, and the ways to them round the asteroids.
#pragma once

#include <cstddef>
#include <vector>

#include "sim/level/level.hpp"
#include "sim/terrain/route.hpp"

namespace brood::marauder {

inline constexpr std::size_t most_planets = 12;
inline constexpr std::int32_t most_corsairs = 3;

/// Ships buy goods at a mine, and sell them at a market.
enum class Trade : std::uint8_t { buy, sell };

struct Planet {
  Trade trade;
  Route route;
};

struct System {
  Cell start;                   // the player's
  std::vector<Planet> planets;  // at least one of each trade
  std::vector<Cell> docks;      // where new ships appear
};

struct Setup {
  /// Places planets if the level marks none. Throws InputError if the ships cannot meet.
  explicit Setup(const Level& level);

  Terrain terrain;
  std::int32_t corsairs = 0;
  std::vector<System> systems;
};

}  // namespace brood::marauder
