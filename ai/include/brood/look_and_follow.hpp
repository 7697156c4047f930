// Look and follow: chasing on a grid, a cell at a time and never diagonally.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "brood/grid.hpp"
#include "brood/random.hpp"

namespace brood {

/// A random open neighbour, or `self` if there is none.
template <CellTest Open>
constexpr Cell any_open_neighbour(Cell self, const Open& open, Random& random) {
  std::array<Cell, 4> ways{};
  std::int32_t count = 0;
  for (const Cell side : four_sides) {
    if (open(self + side)) {
      ways[count++] = self + side;
    }
  }
  return count == 0 ? self : ways[random.below(count)];
}

/// The next cell: it closes the x gap if that cell is open, else the y gap, else takes any.
template <CellTest Open>
constexpr Cell look_and_follow(Cell self, Cell target, const Open& open, Random& random) {
  const auto sign = [](std::int32_t gap) { return (gap > 0 ? 1 : 0) - (gap < 0 ? 1 : 0); };
  for (const Cell step : {Cell{sign(target.x - self.x), 0}, Cell{0, sign(target.y - self.y)}}) {
    if (step != Cell{} && open(self + step)) {
      return self + step;
    }
  }
  return any_open_neighbour(self, open, random);
}

/// The mirror of `look_and_follow`: it widens the gaps.
template <CellTest Open>
constexpr Cell look_and_flee(Cell self, Cell threat, const Open& open, Random& random) {
  return look_and_follow(self, self + (self - threat), open, random);
}

}  // namespace brood
