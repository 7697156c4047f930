#pragma once

#include <vector>

#include "brood/sectors.hpp"
#include "sim/terrain/terrain.hpp"

namespace brood {

/// Sectors for a level that has none: each room and each corridor is one, and a large one is cut
/// into pieces no more than `Terrain::sight_reach` cells across.
class Rooms {
 public:
  /// `terrain` must outlive this.
  explicit Rooms(const Terrain& terrain);

  /// `no_sector` in a wall.
  [[nodiscard]] Sector at(Cell cell) const { return sectors_[terrain_->index_of(cell)]; }

  /// The sector of `cell`, its neighbours, and all that can see any part of it, in rising order.
  [[nodiscard]] std::vector<Sector> in_touch_with(Cell cell) const;

 private:
  void flood(Cell first, Sector sector);

  const Terrain* terrain_;
  std::vector<Sector> sectors_;
};

}  // namespace brood
