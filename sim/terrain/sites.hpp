// A few places on a level that creatures travel between, such as planets or beacons.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "sim/level/level.hpp"
#include "sim/terrain/route.hpp"

namespace brood {

struct Site {
  MarkKind kind;
  Route route;

  [[nodiscard]] Cell cell() const { return route.goal(); }
  [[nodiscard]] Vec2 centre() const { return centre_of(route.goal()); }
};

struct Layout {
  Cell start;  // the player's
  std::vector<Site> sites;
};

struct SitePlan {
  std::string_view what;             // the sites, in messages
  std::span<const MarkKind> placed;  // on a level that marks none of these kinds
  std::size_t most = 0;
};

/// The level's own layout, or several placed ones if it marks no site. Throws InputError if there
/// are too many sites, or one is walled off or too far from the start to visit in an episode.
std::vector<Layout> lay_out(const Level& level, const Terrain& terrain, const SitePlan& plan);

/// The floor within `steps` of any site.
std::vector<Cell> cells_around(const Terrain& terrain, const std::vector<Site>& sites,
                               std::int32_t steps);

}  // namespace brood
