// Which patches are worth a look from each cell, so that a search can pass over the rest.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/terrain/sites.hpp"

namespace brood::forage {

inline constexpr std::size_t most_patches = 16;

/// A bit for each patch.
using PatchSet = std::uint16_t;

struct Patch {
  Site site;
  std::vector<Vec2> slots;  // where its crystals grow: 1 to 12
};

class Outlook {
 public:
  /// Its size follows how far the patches lie from `centre`, not the size of the level.
  Outlook(const Terrain& terrain, Cell centre, std::span<const Patch> patches);

  /// Only patches whose middle `cell` sees, and of those at least every one with a slot within
  /// `radius` px of any point in the cell.
  [[nodiscard]] PatchSet patches_near(Cell cell, std::int32_t radius) const {
    return window_.contains(cell) ? patches_[window_.index_of(cell)][ring_of(radius)] : PatchSet{};
  }

 private:
  static constexpr std::uint32_t ring_width = 8;  // px
  static constexpr std::uint32_t rings = 16;      // the last has no outer edge

  static constexpr std::uint32_t ring_of(std::int32_t radius) {
    return std::min(static_cast<std::uint32_t>(radius - 1) / ring_width, rings - 1);
  }

  Window window_;
  std::vector<std::array<PatchSet, rings>> patches_;  // out to each ring's outer edge
};

}  // namespace brood::forage
