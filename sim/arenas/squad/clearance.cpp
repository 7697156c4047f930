#include "sim/arenas/squad/clearance.hpp"

#include <algorithm>

namespace brood::squad {

Clearance::Clearance(const Terrain& terrain) : runs_(terrain.cells()) {
  const auto extend = [&](Cell cell, std::size_t side) {
    if (const Cell next = cell + four_sides[side]; terrain.open(next)) {
      runs_[terrain.index_of(cell)][side] =
          static_cast<std::uint8_t>(std::min(runs_[terrain.index_of(next)][side] + 1, most));
    }
  };
  // A run follows from the next cell's, so those to the right and downward are counted backward.
  const Cell last{terrain.width() - 1, terrain.height() - 1};
  for (std::int32_t y = 0; y <= last.y; ++y) {
    for (std::int32_t x = 0; x <= last.x; ++x) {
      extend(last - Cell{x, y}, 0);
      extend(last - Cell{x, y}, 1);
      extend({x, y}, 2);
      extend({x, y}, 3);
    }
  }
}

}  // namespace brood::squad
