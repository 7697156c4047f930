// Vision: a cone with a range and an angle, and rays that walls block.
#pragma once

#include <cstdint>

#include "brood/angle.hpp"
#include "brood/grid.hpp"
#include "brood/vec2.hpp"

namespace brood {

class Cone {
 public:
  /// `range` is at most 8,192 px, and `degrees`, from edge to edge, 1 to 360.
  constexpr Cone(Fixed range, std::int32_t degrees)
      : squared_range_(squared(range)),
        edge_(toward(Angle::from_raw(degrees * Angle::raw_turn / 720), Fixed::whole(1))) {}

  /// Whether something `offset` away is inside, for an eye that looks along `facing`.
  [[nodiscard]] constexpr bool holds(Vec2 offset, Angle facing) const {
    if (squared_length(offset) > squared_range_) {
      return false;
    }
    const std::int64_t x = offset.x.raw();
    const std::int64_t y = offset.y.raw();
    const std::int64_t ahead = x * cosine(facing).raw() + y * sine(facing).raw();
    const std::int64_t aside = y * cosine(facing).raw() - x * sine(facing).raw();
    return (aside < 0 ? -aside : aside) * edge_.x.raw() <= ahead * edge_.y.raw();
  }

 private:
  SquaredLength squared_range_;
  Vec2 edge_;  // the direction of one edge, for an eye that looks right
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
