#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/level/level.hpp"
#include "sim/tiled/coverage.hpp"

namespace brood::tiled {

/// Turns a level's floor into wall. A shape takes each cell whose centre it covers. Where it is too
/// thin for that, and parts two cells of floor, it takes the nearer one.
class WallGrid {
 public:
  explicit WallGrid(Level& level) : level_(level) {}

  /// A cell outside the level is ignored.
  void block(Cell cell);

  /// Throws InputError if the shapes together cover too much.
  void stamp(const Coverage& coverage, Cell shift);

  /// Builds the thin walls, once all else is there. Returns a cell beside each piece of line that
  /// was left out, since it runs along the edges of cells and can be walked round.
  std::vector<Cell> build_thin_walls();

 private:
  /// What lies between a cell and its neighbour. Each outranks those before it.
  enum class Gap : std::uint8_t { clear, line_on_edge, corner, thin_wall };

  struct Link {
    Gap gap = Gap::clear;
    bool takes_second = false;
  };

  /// The two cells are neighbours.
  [[nodiscard]] bool can_step(Cell from, Cell to) const;
  [[nodiscard]] bool is_mere_corner(Cell first, Cell second) const;
  /// For each cell, a number that it shares with those that it can be walked to from.
  [[nodiscard]] std::vector<std::int32_t> regions() const;

  /// Calls `visit(first, second, link)` for each such gap that still has floor on both sides.
  template <class Visit>
  void each_gap(Gap gap, const Visit& visit);

  Level& level_;
  std::vector<std::array<Link, 2>> links_;  // of each cell, to the right and downward, once needed
  std::int64_t covered_ = 0;
};

}  // namespace brood::tiled
