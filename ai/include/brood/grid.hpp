// The grid of 16-pixel cells that levels are made of, and movement that its walls stop.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>

#include "brood/angle.hpp"
#include "brood/fixed.hpp"
#include "brood/vec2.hpp"

namespace brood {

inline constexpr std::int32_t cell_size = 16;  // px

struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

inline constexpr std::array<Cell, 4> four_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The one of `four_sides` that is nearest to an angle.
constexpr Cell side_toward(Angle angle) {
  return four_sides[(angle + Angle::degrees(45)).raw() / quarter_turn.raw()];
}

/// How a technique asks about the game's level, whatever way the game stores it.
template <class Test>
concept CellTest = std::predicate<const Test&, Cell>;

namespace detail {

inline constexpr int raw_cell_bits = 20;

constexpr std::int32_t lane_of(std::int32_t raw) { return raw >> raw_cell_bits; }

constexpr Fixed lane_centre(std::int32_t lane) {
  return Fixed::from_raw((lane << raw_cell_bits) + (1 << (raw_cell_bits - 1)));
}

/// Moves `along` by `step`. `open(a, b)` takes a cell's coordinates along and across the move.
template <class Open>
constexpr bool slide_axis(Fixed& along, Fixed& across, Fixed step, Fixed radius, const Open& open) {
  // A box that only touches a cell is not in it, on either side.
  const std::int32_t reach = step.raw() > 0 ? radius.raw() - 1 : -radius.raw();
  const std::int32_t ahead = lane_of((along + step).raw() + reach);
  if (ahead != lane_of(along.raw() + reach) &&
      !(open(ahead, lane_of((across - radius).raw())) &&
        open(ahead, lane_of((across + radius).raw() - 1)))) {
    const std::int32_t lane = lane_of(across.raw());
    if (!open(ahead, lane)) {
      return false;
    }
    // Only a shoulder caught: the step goes into edging toward the middle of the gap.
    const Fixed gap = lane_centre(lane) - across;
    const Fixed effort = abs(step) < abs(gap) ? abs(step) : abs(gap);
    across += gap < Fixed{} ? -effort : effort;
    return true;
  }
  along += step;
  return true;
}

}  // namespace detail

constexpr Cell cell_of(Vec2 position) {
  return {detail::lane_of(position.x.raw()), detail::lane_of(position.y.raw())};
}

namespace detail {

constexpr bool in_same_cell(Vec2 a, Vec2 b) {
  return detail::lane_of((a.x.raw() ^ b.x.raw()) | (a.y.raw() ^ b.y.raw())) == 0;
}

}  // namespace detail

constexpr Vec2 centre_of(Cell cell) {
  return {detail::lane_centre(cell.x), detail::lane_centre(cell.y)};
}

/// Moves a box that reaches `radius` from `position`, sliding along walls and round door frames.
/// Returns false if a wall stopped it on either axis. A box that starts clear of walls stays clear,
/// provided that `radius` is at most 8 px and `step` under 16 px on each axis.
template <CellTest Open>
constexpr bool slide(Vec2& position, Vec2 step, Fixed radius, const Open& open) {
  const bool across = detail::slide_axis(position.x, position.y, step.x, radius, [&](int x, int y) {
    return open(Cell{x, y});
  });
  const bool down = detail::slide_axis(position.y, position.x, step.y, radius, [&](int y, int x) {
    return open(Cell{x, y});
  });
  return across && down;
}

}  // namespace brood
