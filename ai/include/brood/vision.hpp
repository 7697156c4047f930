// Vision: a cone with a range and an angle, and rays that walls block.
#pragma once

#include <cstdint>

#include "brood/angle.hpp"
#include "brood/grid.hpp"
#include "brood/vec2.hpp"

namespace brood {

struct Cone {
  Fixed range;
  std::int32_t degrees = 360;  // from edge to edge

  /// Whether something `offset` away is inside, for an eye that looks along `facing`.
  [[nodiscard]] constexpr bool holds(Vec2 offset, Angle facing) const {
    return within(offset, range) && covers(heading(offset), facing);
  }

  [[nodiscard]] constexpr bool covers(Angle bearing, Angle facing) const {
    return (bearing - facing).magnitude() * 720 <= degrees * Angle::raw_turn;
  }
};

/// Whether every cell that the line between two cells' centres touches is open, both ends included.
/// A line through a corner touches all four cells there, so nothing is seen through a crack, and
/// the answer is the same from either end.
template <CellTest Open>
constexpr bool clear_ray(Cell from, Cell to, const Open& open) {
  const Cell span = to - from;
  const Cell across{span.x < 0 ? -1 : 1, 0};
  const Cell down{0, span.y < 0 ? -1 : 1};
  const std::int32_t width = span.x * across.x;
  const std::int32_t height = span.y * down.y;
  // Positive while the line leaves the cell by a side, negative by the top or bottom.
  std::int32_t lean = width - height;
  Cell cell = from;
  while (open(cell)) {
    if (cell == to) {
      return true;
    }
    if (lean == 0 && !(open(cell + across) && open(cell + down))) {
      return false;
    }
    const std::int32_t before = lean;
    if (before >= 0) {
      cell = cell + across;
      lean -= 2 * height;
    }
    if (before <= 0) {
      cell = cell + down;
      lean += 2 * width;
    }
  }
  return false;
}

}  // namespace brood
