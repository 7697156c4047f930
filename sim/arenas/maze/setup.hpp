// A level made ready for the maze: its cells numbered, with the distance between every two.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "brood/bounds.hpp"
#include "sim/level/level.hpp"
#include "sim/terrain/distance_map.hpp"

namespace brood::maze {

/// On a larger level, the maze is this many cells: those nearest to the player's start.
inline constexpr std::size_t most_cells = 512;

/// A cell's number. The player starts on 0.
using Spot = std::int32_t;
inline constexpr Spot no_spot = -1;

using Spots = std::bitset<most_cells>;

class Board {
 public:
  Board(const Terrain& terrain, Cell start);

  [[nodiscard]] Spot size() const { return static_cast<Spot>(cells_.size()); }
  [[nodiscard]] Cell cell(Spot spot) const { return cells_[spot]; }
  [[nodiscard]] Spot spot_at(Cell cell) const {
    return window_.contains(cell) ? spots_[window_.index_of(cell)] : no_spot;
  }
  [[nodiscard]] std::int32_t steps(Spot from, Spot to) const { return steps_[from * size() + to]; }
  /// The nearest spot that is `wanted`, if any is.
  template <class Wanted>
  [[nodiscard]] Spot nearest(Spot from, const Wanted& wanted) const {
    const auto first = by_distance_.begin() + std::ptrdiff_t{from} * size();
    const auto found = std::find_if(first, first + size(), wanted);
    return found == first + size() ? no_spot : *found;
  }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }

  std::vector<Cell> homes;  // of the ghosts, who take them in turn
  Spots dots;               // pills among them
  Spots pills;

 private:
  void measure_from(Spot from);

  std::vector<Cell> cells_;
  Window window_;
  Bounds bounds_;
  std::vector<std::int16_t> spots_;
  std::vector<std::int16_t> steps_;
  std::vector<std::int16_t> by_distance_;  // for each spot, all of them, nearest first
};

struct Setup {
  /// Places homes and pills if the level marks none. Throws InputError if the sides cannot meet.
  explicit Setup(const Level& given);

  std::vector<Board> boards;
};

}  // namespace brood::maze
