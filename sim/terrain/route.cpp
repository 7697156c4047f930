#include "sim/terrain/route.hpp"

namespace brood {
namespace {

constexpr int look_ahead = 5;  // cells

}  // namespace

Route::Route(const Terrain& terrain, Cell goal, std::int32_t limit)
    : goal_(goal), window_(terrain, goal, limit), signs_(window_.cells()) {
  const DistanceMap distances(terrain, goal, limit);
  std::vector<Cell> nearer(window_.cells());
  for (const Cell cell : distances.reached()) {
    Cell target = nearer[window_.index_of(cell)] = distances.nearer(cell);
    for (int i = 1; i < look_ahead && terrain.sees(cell, nearer[window_.index_of(target)]); ++i) {
      target = nearer[window_.index_of(target)];
    }
    signs_[window_.index_of(cell)] = {static_cast<std::uint16_t>(distances.at(cell)),
                                      static_cast<std::int8_t>(target.x - cell.x),
                                      static_cast<std::int8_t>(target.y - cell.y)};
  }
}

}  // namespace brood
