#include "sim/arenas/squad/lighting.hpp"

#include <algorithm>
#include <utility>

namespace brood::squad {

Lighting::Lighting(const Terrain& terrain, std::vector<Lamp> lamps)
    : lamps_(std::move(lamps)), columns_(terrain.width()), rows_(terrain.height()) {
  for (std::size_t number = 0; number < lamps_.size(); ++number) {
    const Lamp& lamp = lamps_[number];
    const Cell first = cell_of(lamp.position - Vec2{lamp.reach, lamp.reach});
    const Cell last = cell_of(lamp.position + Vec2{lamp.reach, lamp.reach});
    for (std::int32_t x = std::max(first.x, 0); x <= last.x && x < terrain.width(); ++x) {
      columns_[x] |= 1U << number;
    }
    for (std::int32_t y = std::max(first.y, 0); y <= last.y && y < terrain.height(); ++y) {
      rows_[y] |= 1U << number;
    }
  }
}

}  // namespace brood::squad
