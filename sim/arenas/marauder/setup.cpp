#include "sim/arenas/marauder/setup.hpp"

#include <algorithm>
#include <array>

#include "sim/terrain/placement.hpp"
#include "sim/terrain/sites.hpp"

namespace brood::marauder {
namespace {

constexpr std::array placed_planets{MarkKind::mine, MarkKind::market, MarkKind::mine,
                                    MarkKind::market};
constexpr std::int32_t usual_corsairs = 2;
constexpr std::int32_t dock_spread = 4;  // steps from a planet

}  // namespace

Setup::Setup(const Level& level) : terrain(level) {
  // A Doom map's monsters were placed for another game.
  const auto marked =
      level.sectors.empty() ? static_cast<std::int32_t>(level.monsters().size()) : 0;
  corsairs = marked == 0 ? usual_corsairs : std::min(marked, most_corsairs);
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
