// Footprints: the last cells that the player entered. A monster that has lost sight of the player
// steps toward the newest print that it sees, which leads it round corners with no path search.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "brood/grid.hpp"

namespace brood {

class Footprints {
 public:
  static constexpr std::int32_t capacity = 20;

  /// Call each tick with the player's cell. Only entering a cell leaves a print.
  constexpr void tread(Cell cell) {
    if (laid_ == 0 || cell != at(0)) {
      ring_[laid_++ % ring_.size()] = cell;
    }
  }

  [[nodiscard]] constexpr std::int32_t size() const {
    return laid_ < capacity ? static_cast<std::int32_t>(laid_) : capacity;
  }

  /// Age 0 is the newest print; `age` must be below `size()`.
  [[nodiscard]] constexpr Cell at(std::int32_t age) const {
    return ring_[(laid_ - 1 - age) % ring_.size()];
  }

  /// How many prints were ever left: while it stays the same, so does every answer.
  [[nodiscard]] constexpr std::uint32_t laid() const { return laid_; }

  /// The newest print that the monster `sees`, among the last `depth`. Depth 0 forgets at once.
  template <CellTest Sees>
  [[nodiscard]] constexpr std::optional<Cell> newest_seen(std::int32_t depth,
                                                          const Sees& sees) const {
    const std::int32_t oldest = depth < size() ? depth : size();
    for (std::int32_t age = 0; age < oldest; ++age) {
      if (sees(at(age))) {
        return at(age);
      }
    }
    return std::nullopt;
  }

 private:
  std::array<Cell, 32> ring_{};  // a power of two, so that wrapping is a mask
  std::uint32_t laid_ = 0;
};

}  // namespace brood
