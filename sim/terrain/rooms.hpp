#pragma once

#include <string>
#include <vector>

#include "brood/sectors.hpp"
#include "sim/terrain/terrain.hpp"

namespace brood {

/// A level's sectors. Where it has none of its own, each room and each corridor is one, and a large
/// one is cut into pieces no more than `Terrain::sight_reach` cells across.
class Rooms {
 public:
  /// `terrain` must outlive this.
  Rooms(const Level& level, const Terrain& terrain);

  /// `no_sector` in a wall.
  [[nodiscard]] Sector at(Cell cell) const { return sectors_[terrain_->index_of(cell)]; }

  /// The sector of `cell`, its neighbours, and all that can see any part of it near `cell`, unless
  /// the level rejects that, in rising order.
  [[nodiscard]] std::vector<Sector> in_touch_with(Cell cell) const;

 private:
  [[nodiscard]] bool rejects(Sector a, Sector b) const;
  void flood(Cell first, Sector sector);

  const Terrain* terrain_;
  std::vector<Sector> sectors_;
  std::size_t own_sectors_;
  std::string reject_;
};

}  // namespace brood
