// Sectors: each lists the things in it, so that a game wakes only the monsters near the player.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace brood {

using Sector = std::int32_t;

inline constexpr Sector no_sector = -1;

/// Lists for things numbered 0 to `Capacity` - 1. Its size does not depend on the number of
/// sectors: those with the same remainder share a chain.
template <std::size_t Capacity>
class SectorLists {
 public:
  constexpr SectorLists() {
    first_.fill(none);
    sectors_.fill(no_sector);
  }

  [[nodiscard]] constexpr Sector sector_of(std::int32_t thing) const { return sectors_[thing]; }

  /// Moves a thing to the list of `sector`, or out of all lists with `no_sector`.
  constexpr void place(std::int32_t thing, Sector sector) {
    const Sector old = sectors_[thing];
    if (old == sector) {
      return;
    }
    if (old != no_sector) {
      std::int32_t* link = &first_[chain_of(old)];
      while (*link != thing) {
        link = &next_[*link];
      }
      *link = next_[thing];
    }
    sectors_[thing] = sector;
    if (sector != no_sector) {
      next_[thing] = first_[chain_of(sector)];
      first_[chain_of(sector)] = thing;
    }
  }

  /// Calls `visit(thing)` for each thing in `sector`, the latest arrival first. The visitor may
  /// move the thing that it is given, but no other.
  template <class Visit>
  constexpr void each_in(Sector sector, Visit&& visit) const {
    for (std::int32_t thing = first_[chain_of(sector)]; thing != none;) {
      const std::int32_t following = next_[thing];
      if (sectors_[thing] == sector) {
        visit(thing);
      }
      thing = following;
    }
  }

 private:
  static constexpr std::int32_t none = -1;

  static constexpr std::size_t chain_of(Sector sector) {
    return static_cast<std::size_t>(sector) % Capacity;
  }

  std::array<std::int32_t, Capacity> first_{};
  std::array<std::int32_t, Capacity> next_{};
  std::array<Sector, Capacity> sectors_{};
};

}  // namespace brood
