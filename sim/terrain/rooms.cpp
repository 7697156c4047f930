#include "sim/terrain/rooms.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "sim/terrain/distance_map.hpp"

namespace brood {
namespace {

constexpr std::int32_t reach = Terrain::sight_reach;

bool open_all_round(const Terrain& terrain, Cell centre) {
  for (std::int32_t i = 0; i < 9; ++i) {
    if (!terrain.contains(centre) || !terrain.open(centre + Cell{i % 3 - 1, i / 3 - 1})) {
      return false;
    }
  }
  return true;
}

/// Whether no three by three cells of floor hold `cell`.
bool in_corridor(const Terrain& terrain, Cell cell) {
  for (std::int32_t i = 0; i < 9; ++i) {
    if (open_all_round(terrain, cell + Cell{i % 3 - 1, i / 3 - 1})) {
      return false;
    }
  }
  return true;
}

template <class Visit>
void each_cell_near(const Terrain& terrain, Cell centre, const Visit& visit) {
  for (std::int32_t y = centre.y - reach; y <= centre.y + reach; ++y) {
    for (std::int32_t x = centre.x - reach; x <= centre.x + reach; ++x) {
      if (terrain.contains({x, y})) {
        visit(Cell{x, y});
      }
    }
  }
}

}  // namespace

Rooms::Rooms(const Level& level, const Terrain& terrain)
    : terrain_(&terrain),
      sectors_(terrain.cells(), no_sector),
      own_sectors_(level.sector_count),
      reject_(level.reject) {
  Sector count = 0;
  for (std::int32_t y = 0; y < terrain.height(); ++y) {
    for (std::int32_t x = 0; x < terrain.width(); ++x) {
      if (terrain.open({x, y}) && !level.sectors.empty()) {
        sectors_[terrain.index_of({x, y})] = level.sectors[level.index_of({x, y})];
      } else if (terrain.open({x, y}) && at({x, y}) == no_sector) {
        flood({x, y}, count++);
      }
    }
  }
}

void Rooms::flood(Cell first, Sector sector) {
  const bool corridor = in_corridor(*terrain_, first);
  std::int32_t left = first.x;
  std::int32_t right = first.x;
  std::vector<Cell> cells{first};
  sectors_[terrain_->index_of(first)] = sector;
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Cell side : four_sides) {
      const Cell cell = cells[next] + side;
      const bool fits = cell.x - left < reach && right - cell.x < reach && cell.y - first.y < reach;
      if (fits && terrain_->open(cell) && at(cell) == no_sector &&
          in_corridor(*terrain_, cell) == corridor) {
        sectors_[terrain_->index_of(cell)] = sector;
        cells.push_back(cell);
        left = std::min(left, cell.x);
        right = std::max(right, cell.x);
      }
    }
  }
}

bool Rooms::rejects(Sector a, Sector b) const {
  const std::size_t bit = a * own_sectors_ + b;
  return bit / 8 < reject_.size() && ((reject_[bit / 8] >> (bit % 8)) & 1) != 0;
}

std::vector<Sector> Rooms::in_touch_with(Cell cell) const {
  std::set<Sector> found;
  each_cell_near(*terrain_, cell, [&](Cell part) {
    if (at(part) == at(cell)) {
      each_cell_near(*terrain_, part, [&](Cell other) {
        const bool neighbour = std::abs(part.x - other.x) + std::abs(part.y - other.y) <= 1;
        if (terrain_->sees(part, other) && (neighbour || !rejects(at(part), at(other)))) {
          found.insert(at(other));
        }
      });
    }
  });
  return {found.begin(), found.end()};
}

}  // namespace brood
