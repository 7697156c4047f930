#include "sim/arenas/forage/setup.hpp"

#include <algorithm>
#include <array>

#include "sim/terrain/placement.hpp"

namespace brood::forage {
namespace {

constexpr auto placed_patches = [] {
  std::array<MarkKind, 9> kinds{};
  kinds.fill(MarkKind::gem);
  return kinds;
}();
constexpr std::int32_t margin = 6;  // steps from a patch that the field takes in

/// From any vent, if the field has room, so that no alien is born at its food.
constexpr Fixed nest_distance = Fixed::whole(72);

/// One in the middle, and a spiral round it, leaving out those in or behind a wall.
std::vector<Vec2> slots_of(const Terrain& terrain, const Bounds& bounds, const Site& site) {
  std::vector<Vec2> slots;
  for (std::int32_t i = 0; i < 12; ++i) {
    const Vec2 slot =
        site.centre() + toward(Angle::degrees(137 * i), Fixed::whole(i == 0 ? 0 : 7 + i));
    if (bounds.contains(slot) && terrain.fits(slot, body_radius) &&
        terrain.sees(site.cell(), cell_of(slot))) {
      slots.push_back(slot);
    }
  }
  return slots;
}

Meadow meadow_of(const Terrain& terrain, const Layout& layout) {
  const std::vector<Cell> nests = cells_around(terrain, layout.sites, margin);
  Bounds bounds{centre_of(nests[0]), centre_of(nests[0])};
  for (const Cell cell : nests) {
    bounds = enclosing(bounds, cell);
  }
  std::vector<Patch> patches;
  patches.reserve(layout.sites.size());
  for (const Site& site : layout.sites) {
    patches.push_back({site, slots_of(terrain, bounds, site)});
  }
  std::vector<Cell> apart = nests;
  std::erase_if(apart, [&](Cell cell) {
    return std::any_of(layout.sites.begin(), layout.sites.end(), [&](const Site& site) {
      return within(centre_of(cell) - site.centre(), nest_distance);
    });
  });
  return {layout.start, patches, bounds, apart.empty() ? nests : apart,
          Outlook(terrain, layout.start, patches)};
}

}  // namespace

Setup::Setup(const Level& given) : terrain(given) {
  const Level level = without_things(given);
  if (const std::vector<Mark> marks = level.marks_of({MarkKind::gem}); marks.size() == 1) {
    throw InputError(level.place_of(marks[0]), "a level with vents ($) needs two or more");
  }
  for (const Layout& layout : lay_out(level, terrain, {"vents", placed_patches, most_patches})) {
    meadows.push_back(meadow_of(terrain, layout));
  }
}

}  // namespace brood::forage
