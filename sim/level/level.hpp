#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "brood/grid.hpp"
#include "sim/support/input_error.hpp"

namespace brood {

/// The most cells a side: every position then fits in 16.16 fixed point.
inline constexpr std::int32_t longest_side = 2047;

/// Each is its letter in a plain-text level.
enum class MarkKind : char {
  start = 'P',
  exit = 'E',
  gem = '$',
  shells = '!',
  bat = 'B',
  guard = 'G',
  stalker = 'S',
  monster = 'M',
  mine = 'O',
  market = 'X',
  lamp = 'L',
};

/// Something that a level puts on a floor cell. An arena ignores the marks of other arenas.
struct Mark {
  MarkKind kind = MarkKind::start;
  Cell cell;
  int line = 0;  // in its file
};

struct Level {
  std::string name;  // the file, as messages call it
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::uint8_t> floor;  // row by row; 1 if walkable
  std::vector<Mark> marks;

  /// Everything outside the level is wall.
  [[nodiscard]] bool open(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height &&
           floor[index_of(cell)] != 0;
  }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width + cell.x;
  }
  [[nodiscard]] Place place_of(const Mark& mark) const { return {name, mark.line}; }
  [[nodiscard]] std::vector<Mark> marks_of(std::initializer_list<MarkKind> kinds) const;
  [[nodiscard]] std::int64_t walkable() const;
};

}  // namespace brood
