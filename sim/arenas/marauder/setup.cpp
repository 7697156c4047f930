#include "sim/arenas/marauder/setup.hpp"

#include <algorithm>

#include "sim/terrain/placement.hpp"

namespace brood::marauder {
namespace {

constexpr std::int32_t placed_planets = 4;
constexpr std::int32_t placed_orbit = 16;  // steps from the player's start
constexpr std::int32_t detour = 48;        // steps that a ship may stray and still know the way
constexpr std::int32_t dock_spread = 4;    // steps from a planet

std::vector<Mark> place_planets(const Terrain& terrain, Cell start, Random& random) {
  const DistanceMap around(terrain, start, placed_orbit);
  std::vector<Mark> marks;
  std::vector<Cell> taken{start};
  for (std::int32_t i = 0; i < placed_planets; ++i) {
    taken.push_back(place_apart(around, taken, random));
    marks.push_back({i % 2 == 0 ? MarkKind::mine : MarkKind::market, taken.back()});
  }
  return marks;
}

System chart(const Level& level, const Terrain& terrain, Cell start, const std::vector<Mark>& marks,
             std::int32_t limit) {
  const DistanceMap from_start(terrain, start, limit);
  std::int32_t farthest = 0;
  for (const Mark& mark : marks) {
    farthest = std::max(farthest, steps_to(from_start, level, mark));
  }
  System system{start, {}, {}};
  for (const Mark& mark : marks) {
    system.planets.push_back({mark.kind == MarkKind::mine ? Trade::buy : Trade::sell,
                              Route(terrain, mark.cell, 2 * farthest + detour)});
    const DistanceMap around(terrain, mark.cell, dock_spread);
    system.docks.insert(system.docks.end(), around.reached().begin(), around.reached().end());
  }
  return system;
}

}  // namespace

Setup::Setup(const Level& level) : terrain(level) {
  const std::vector<Mark> marks = level.marks_of({MarkKind::mine, MarkKind::market});
  check_count(level, marks, most_planets, "planets");
  const std::vector<Cell> starts = possible_starts(level, terrain, marks, marks.empty());
  if (marks.empty()) {
    for (int layout = 0; layout < placed_layouts; ++layout) {
      Random random = layout_stream(layout);
      const Cell start = starts[random.below(static_cast<std::int32_t>(starts.size()))];
      const std::vector<Mark> placed = place_planets(terrain, start, random);
      systems.push_back(chart(level, terrain, start, placed, placed_orbit));
    }
    return;
  }
  if (level.marks_of({marks[0].kind}).size() == marks.size()) {
    throw InputError(level.place_of(marks[0]),
                     "there can be no trade: a level with planets needs both a mine (O) and a "
                     "market (X)");
  }
  systems.push_back(chart(level, terrain, starts[0], marks, longest_walk));
}

}  // namespace brood::marauder
