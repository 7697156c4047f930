#include "sim/arenas/forage/outlook.hpp"

#include <cstdlib>

namespace brood::forage {
namespace {

/// In cells along either axis.
std::int32_t farthest_patch(Cell centre, std::span<const Patch> patches) {
  std::int32_t farthest = 0;
  for (const Patch& patch : patches) {
    const Cell span = patch.site.cell() - centre;
    farthest = std::max({farthest, std::abs(span.x), std::abs(span.y)});
  }
  return farthest;
}

/// From the edge of a cell to the nearest slot.
SquaredLength gap_to_slots(Cell cell, const Patch& patch) {
  const auto outside = [](Fixed offset) {
    return std::max(abs(offset) - Fixed::whole(cell_size / 2), Fixed{});
  };
  SquaredLength gap = UINT64_MAX;
  for (const Vec2 slot : patch.slots) {
    const Vec2 offset = slot - centre_of(cell);
    gap = std::min(gap, squared_length({outside(offset.x), outside(offset.y)}));
  }
  return gap;
}

}  // namespace

Outlook::Outlook(const Terrain& terrain, Cell centre, std::span<const Patch> patches)
    : window_(terrain, centre, farthest_patch(centre, patches) + Terrain::sight_reach),
      patches_(window_.cells()) {
  constexpr std::int32_t reach = Terrain::sight_reach;
  for (std::size_t number = 0; number < patches.size(); ++number) {
    const Cell middle = patches[number].site.cell();
    for (std::int32_t y = middle.y - reach; y <= middle.y + reach; ++y) {
      for (std::int32_t x = middle.x - reach; x <= middle.x + reach; ++x) {
        if (!terrain.contains({x, y}) || !terrain.sees({x, y}, middle)) {
          continue;
        }
        const SquaredLength gap = gap_to_slots({x, y}, patches[number]);
        for (std::uint32_t ring = 0; ring < rings; ++ring) {
          if (ring == rings - 1 ||
              gap <= squared(Fixed::whole(static_cast<std::int32_t>((ring + 1) * ring_width)))) {
            patches_[window_.index_of({x, y})][ring] |= static_cast<PatchSet>(1U << number);
          }
        }
      }
    }
  }
}

}  // namespace brood::forage
