#include "sim/arenas/marauder/setup.hpp"

#include <array>

#include "sim/terrain/sites.hpp"

namespace brood::marauder {
namespace {

constexpr std::array placed_planets{MarkKind::mine, MarkKind::market, MarkKind::mine,
                                    MarkKind::market};
constexpr std::int32_t dock_spread = 4;  // steps from a planet

}  // namespace

Setup::Setup(const Level& level) : terrain(level) {
  const std::vector<Mark> marks = level.marks_of({MarkKind::mine, MarkKind::market});
  if (!marks.empty() && level.marks_of({marks[0].kind}).size() == marks.size()) {
    throw InputError(level.place_of(marks[0]),
                     "there can be no trade: a level with planets needs both a mine (O) and a "
                     "market (X)");
  }
  for (const Layout& layout : lay_out(level, terrain, {"planets", placed_planets, most_planets})) {
    System& system = systems.emplace_back();
    system.start = layout.start;
    system.docks = cells_around(terrain, layout.sites, dock_spread);
    for (const Site& site : layout.sites) {
      system.planets.push_back(
          {site.kind == MarkKind::mine ? Trade::buy : Trade::sell, site.route});
    }
  }
}

}  // namespace brood::marauder
