#include "sim/terrain/sites.hpp"

#include <algorithm>

#include "sim/terrain/placement.hpp"

namespace brood {
namespace {

constexpr std::int32_t placed_orbit = 16;    // steps from the player's start
constexpr std::int32_t farthest_site = 100;  // steps
constexpr std::int32_t stray = 48;           // steps that one may stray and still know the way

Layout chart(const Level& level, const Terrain& terrain, Cell start,
             const std::vector<Mark>& marks) {
  const DistanceMap from_start(terrain, start, farthest_site);
  std::int32_t farthest = 0;
  for (const Mark& mark : marks) {
    farthest = std::max(farthest, steps_to(from_start, level, mark));
  }
  Layout layout{start, {}};
  for (const Mark& mark : marks) {
    layout.sites.push_back({mark.kind, Route(terrain, mark.cell, 2 * farthest + stray)});
  }
  return layout;
}

}  // namespace

std::vector<Layout> lay_out(const Level& level, const Terrain& terrain, const SitePlan& plan) {
  std::vector<Mark> marks;
  std::copy_if(level.marks.begin(), level.marks.end(), std::back_inserter(marks), [&](Mark mark) {
    return std::find(plan.placed.begin(), plan.placed.end(), mark.kind) != plan.placed.end();
  });
  check_count(level, marks, plan.most, plan.what);
  const std::vector<Cell> starts = possible_starts(level, terrain, marks, marks.empty());
  if (!marks.empty()) {
    return {chart(level, terrain, starts[0], marks)};
  }
  std::vector<Layout> layouts;
  for (int number = 0; number < placed_layouts; ++number) {
    Random random = layout_stream(number);
    std::vector<Cell> taken{starts[random.below(static_cast<std::int32_t>(starts.size()))]};
    const DistanceMap around(terrain, taken[0], placed_orbit);
    std::vector<Mark> placed;
    for (const MarkKind kind : plan.placed) {
      taken.push_back(place_apart(around, taken, random));
      placed.push_back({kind, taken.back()});
    }
    layouts.push_back(chart(level, terrain, taken[0], placed));
  }
  return layouts;
}

std::vector<Cell> cells_around(const Terrain& terrain, const std::vector<Site>& sites,
                               std::int32_t steps) {
  std::vector<Cell> cells;
  for (const Site& site : sites) {
    const DistanceMap around(terrain, site.cell(), steps);
    cells.insert(cells.end(), around.reached().begin(), around.reached().end());
  }
  return cells;
}

}  // namespace brood
