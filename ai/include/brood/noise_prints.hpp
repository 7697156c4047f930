// Noise prints: a loud weapon drops prints on the walkable cells all around it. They are kept apart
// from footprints, and a monster checks them only when it sees no footprint.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "brood/grid.hpp"
#include "brood/ticks.hpp"

namespace brood {

class NoisePrints {
 public:
  /// How many steps from its source a noise spreads.
  static constexpr std::int32_t reach = 7;

  /// Replaces the prints with those of a new noise, which spreads round walls but not through them.
  template <CellTest Open>
  constexpr void drop(Cell source, Ticks now, const Open& open) {
    constexpr std::int32_t width = 2 * reach + 1;
    std::array<bool, std::size_t{width} * width> tried{};  // the cells round the source
    const Cell corner = source - Cell{reach, reach};
    std::uint32_t count = 0;
    const auto spread = [&](Cell from, Cell side) {
      const std::int32_t place = (from.y - corner.y) * width + from.x - corner.x;
      if (!std::exchange(tried[place + side.y * width + side.x], true) && open(from + side)) {
        prints_[count++] = from + side;
      }
    };
    spread(source, {});
    std::uint32_t next = 0;
    for (std::int32_t step = 0; step < reach; ++step) {
      for (const std::uint32_t front = count; next < front; ++next) {
        const Cell from = prints_[next];
        for (const Cell side : four_sides) {
          spread(from, side);
        }
      }
    }
    count_ = count;
    dropped_ = now;
  }

  /// The prints, loudest first, or none if the noise is `memory` ticks old or older.
  [[nodiscard]] constexpr std::span<const Cell> remembered(Ticks now, Ticks memory) const {
    return {prints_.data(), now - dropped_ < memory ? count_ : 0};
  }

  /// The remembered print nearest to the source among those that the monster `sees`.
  template <CellTest Sees>
  [[nodiscard]] constexpr std::optional<Cell> loudest_seen(Ticks now, Ticks memory,
                                                           const Sees& sees) const {
    for (const Cell print : remembered(now, memory)) {
      if (sees(print)) {
        return print;
      }
    }
    return std::nullopt;
  }

 private:
  std::array<Cell, 2 * reach*(reach + 1) + 1> prints_{};
  std::uint32_t count_ = 0;
  Ticks dropped_ = 0;
};

}  // namespace brood
