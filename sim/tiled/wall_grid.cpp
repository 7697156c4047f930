#include "sim/tiled/wall_grid.hpp"

#include <algorithm>

namespace brood::tiled {
namespace {

constexpr std::int64_t most_cells_covered = 200'000'000;

}  // namespace

void WallGrid::block(Cell cell) {
  if (level_.open(cell)) {
    level_.floor[level_.index_of(cell)] = 0;
  }
}

void WallGrid::stamp(const Coverage& coverage, Cell shift) {
  covered_ += 1 + std::ssize(coverage.partings);
  for (const Run& run : coverage.runs) {
    covered_ += run.count;
    for (std::int32_t i = 0; i < run.count; ++i) {
      block(run.first + shift + Cell{i, 0});
    }
  }
  if (covered_ > most_cells_covered) {
    throw InputError({level_.name},
                     "the shapes together cover over the limit of 200 million cells");
  }
  for (const Parting& parting : coverage.partings) {
    if (const Cell cell = parting.first + shift; level_.open(cell)) {
      links_.resize(level_.floor.size());
      Link& link = links_[level_.index_of(cell)][parting.downward ? 1 : 0];
      const Gap solid = coverage.runs.empty() ? Gap::thin_wall : Gap::corner;
      const Gap gap = parting.nearer == Parting::Nearer::neither ? Gap::line_on_edge : solid;
      if (gap > link.gap) {
        link = {gap, parting.nearer != Parting::Nearer::first};
      }
    }
  }
}

bool WallGrid::can_step(Cell from, Cell to) const {
  const Cell first{std::min(from.x, to.x), std::min(from.y, to.y)};
  return level_.open(from) && level_.open(to) &&
         links_[level_.index_of(first)][from.x == to.x ? 1 : 0].gap == Gap::clear;
}

/// Whether what parts two cells only juts out from a wall beside them, with one step aside leading
/// round it. Every turned rectangle has such corners, and they are not walls of their own.
bool WallGrid::is_mere_corner(Cell first, Cell second) const {
  const auto juts_toward = [&](Cell side) {
    return !(level_.open(first - side) && level_.open(second - side)) &&
           can_step(first, first + side) && can_step(first + side, second + side) &&
           can_step(second + side, second);
  };
  const Cell side{second.y - first.y, second.x - first.x};
  return juts_toward(side) || juts_toward(Cell{} - side);
}

std::vector<std::int32_t> WallGrid::regions() const {
  std::vector<std::int32_t> region(level_.floor.size(), -1);
  std::vector<Cell> waiting;
  for (std::int32_t seed = 0; seed < std::ssize(region); ++seed) {
    if (region[seed] < 0) {
      region[seed] = seed;
      waiting.push_back({seed % level_.width, seed / level_.width});
    }
    while (!waiting.empty()) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Cell side : four_sides) {
        if (can_step(cell, cell + side) && region[level_.index_of(cell + side)] < 0) {
          region[level_.index_of(cell + side)] = seed;
          waiting.push_back(cell + side);
        }
      }
    }
  }
  return region;
}

template <class Visit>
void WallGrid::each_gap(Gap gap, const Visit& visit) {
  for (std::int32_t i = 0; i < std::ssize(links_); ++i) {
    for (const std::int32_t down : {0, 1}) {
      if (links_[i][down].gap == gap) {
        const Cell first{i % level_.width, i / level_.width};
        const Cell second = first + Cell{1 - down, down};
        if (level_.open(first) && level_.open(second)) {
          visit(first, second, links_[i][down]);
        }
      }
    }
  }
}

std::vector<Cell> WallGrid::build_thin_walls() {
  each_gap(Gap::corner, [&](Cell first, Cell second, Link& link) {
    link.gap = is_mere_corner(first, second) ? Gap::corner : Gap::thin_wall;
  });
  each_gap(Gap::thin_wall, [&](Cell first, Cell second, const Link& link) {
    block(link.takes_second ? second : first);
  });
  std::vector<Cell> left_out;
  std::vector<std::int32_t> region;
  each_gap(Gap::line_on_edge, [&](Cell first, Cell second, const Link&) {
    if (region.empty()) {
      region = regions();
    }
    if (region[level_.index_of(first)] == region[level_.index_of(second)]) {
      left_out.push_back(second);
    } else {
      block(second);
    }
  });
  return left_out;
}

}  // namespace brood::tiled
