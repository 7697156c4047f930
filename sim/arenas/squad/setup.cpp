#include "sim/arenas/squad/setup.hpp"

#include <array>

#include "sim/arena/scene.hpp"
#include "sim/terrain/placement.hpp"

namespace brood::squad {
namespace {

constexpr std::array placed_sites{MarkKind::guard, MarkKind::gem, MarkKind::gem, MarkKind::gem,
                                  MarkKind::gem};
constexpr std::size_t most_sites = 16;
constexpr std::size_t most_lamps = 16;
static_assert(most_sites + most_lamps <= Lighting::most_lamps);
constexpr std::int32_t depot_spread = 2;  // steps

}  // namespace

Setup::Setup(const Level& given) : terrain(given), clearance(terrain) {
  const Level level = without_things(given);
  const std::vector<Mark> marks = level.marks_of({MarkKind::gem, MarkKind::guard});
  const std::size_t beacons = level.marks_of({MarkKind::gem}).size();
  if (!marks.empty() && (beacons < 2 || beacons == marks.size())) {
    throw InputError(
        level.place_of(marks[0]),
        "a level with marks for the squad needs two or more beacons ($) and a depot (G)");
  }
  const std::vector<Mark> lamps = level.marks_of({MarkKind::lamp});
  check_count(level, lamps, most_lamps, "lamps");
  for (const Layout& layout :
       lay_out(level, terrain, {"beacons and depots", placed_sites, most_sites})) {
    Field& field = fields.emplace_back();
    field.start = layout.start;
    std::vector<Site> depots;
    for (const Site& site : layout.sites) {
      (site.kind == MarkKind::gem ? field.beacons : depots).push_back(site);
    }
    field.depot = cells_around(terrain, depots, depot_spread);
    std::vector<Lamp> lights;
    lights.reserve(field.beacons.size() + lamps.size());
    for (const Site& beacon : field.beacons) {
      lights.push_back({beacon.centre(), Fixed::whole(lamp_reach)});
    }
    for (const Mark& lamp : lamps) {
      lights.push_back({centre_of(lamp.cell), Fixed::whole(lamp_reach)});
    }
    field.lighting = Lighting(terrain, lights);
  }
}

}  // namespace brood::squad
