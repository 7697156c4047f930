#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/terrain/terrain.hpp"

namespace brood::squad {

/// How many open cells lie straight ahead of each cell, along each axis.
class Clearance {
 public:
  /// Longer runs count as this many.
  static constexpr std::int32_t most = UINT8_MAX;

  /// In the order of `four_sides`.
  using Runs = std::array<std::uint8_t, four_sides.size()>;

  explicit Clearance(const Terrain& terrain);

  /// For a cell of the level.
  [[nodiscard]] Runs around(const Terrain& terrain, Cell cell) const {
    return runs_[terrain.index_of(cell)];
  }

  /// Along the axis that is nearest to `facing`.
  static std::int32_t ahead(const Runs& runs, Angle facing) {
    return runs[static_cast<std::uint32_t>((facing + Angle::degrees(45)).raw()) /
                quarter_turn.raw()];
  }

 private:
  std::vector<Runs> runs_;
};

}  // namespace brood::squad
