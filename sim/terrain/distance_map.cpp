#include "sim/terrain/distance_map.hpp"

#include <algorithm>

namespace brood {

Window::Window(const Terrain& terrain, Cell centre, std::int32_t radius)
    : first_{std::max(centre.x - radius, 0), std::max(centre.y - radius, 0)},
      width_(std::min(centre.x + radius + 1, terrain.width()) - first_.x),
      height_(std::min(centre.y + radius + 1, terrain.height()) - first_.y) {}

DistanceMap::DistanceMap(const Terrain& terrain, Cell source, std::int32_t limit)
    : limit_(limit),
      window_(terrain, source, limit),
      steps_(window_.cells(), unreached),
      reached_{source} {
  steps_[window_.index_of(source)] = 0;
  for (std::size_t next = 0; next < reached_.size() && at(reached_[next]) < limit; ++next) {
    const Cell cell = reached_[next];
    for (const Cell side : four_sides) {
      if (terrain.open(cell + side) && at(cell + side) == unreached) {
        steps_[window_.index_of(cell + side)] = at(cell) + 1;
        reached_.push_back(cell + side);
      }
    }
  }
}

Cell DistanceMap::nearer(Cell cell) const {
  const std::int32_t here = at(cell);
  for (const Cell corner : {Cell{1, 1}, Cell{-1, 1}, Cell{1, -1}, Cell{-1, -1}}) {
    if (at(cell + corner) == here - 2 && at(cell + Cell{corner.x, 0}) == here - 1 &&
        at(cell + Cell{0, corner.y}) == here - 1) {
      return cell + corner;
    }
  }
  for (const Cell side : four_sides) {
    if (at(cell + side) < here) {
      return cell + side;
    }
  }
  return cell;
}

}  // namespace brood
