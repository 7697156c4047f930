#pragma once

#include <string>
#include <vector>

#include "brood/grid.hpp"
#include "brood/random.hpp"
#include "sim/level/text_level.hpp"

namespace brood::test {

inline Level level_of(const std::vector<std::string>& rows) {
  std::string text;
  for (const std::string& row : rows) {
    text += row + "\n";
  }
  return parse_text_level(text, "level.txt");
}

inline auto open_in(const Level& level) {
  return [&level](Cell cell) { return level.open(cell); };
}

inline Level scattered_walls(int width, int height, int percent, Seed seed) {
  Random random(seed, 0);
  Level level{"scattered", width, height, {}, {}};
  for (int i = 0; i < width * height; ++i) {
    level.floor.push_back(random.chance(percent) ? 0 : 1);
  }
  return level;
}

/// Whether no part of a box lies in a wall.
inline bool box_is_clear(const Level& level, Vec2 centre, Fixed radius) {
  const Fixed inside = radius - Fixed::from_raw(1);
  return level.open(cell_of(centre + Vec2{-radius, -radius})) &&
         level.open(cell_of(centre + Vec2{inside, -radius})) &&
         level.open(cell_of(centre + Vec2{-radius, inside})) &&
         level.open(cell_of(centre + Vec2{inside, inside}));
}

}  // namespace brood::test
