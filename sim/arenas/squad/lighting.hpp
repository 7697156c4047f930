#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "brood/light.hpp"
#include "sim/terrain/terrain.hpp"

namespace brood::squad {

/// A field's lamps, filed by the columns and rows of cells that each reaches.
class Lighting {
 public:
  static constexpr std::size_t most_lamps = 32;

  Lighting() = default;
  Lighting(const Terrain& terrain, std::vector<Lamp> lamps);

  [[nodiscard]] const std::vector<Lamp>& lamps() const { return lamps_; }

  /// The answer of `lit` for a position in the level.
  [[nodiscard]] bool shines_on(Vec2 position) const {
    const Cell cell = cell_of(position);
    for (std::uint32_t near = columns_[cell.x] & rows_[cell.y]; near != 0; near &= near - 1) {
      if (lit(position, {&lamps_[std::countr_zero(near)], 1})) {
        return true;
      }
    }
    return false;
  }

 private:
  std::vector<Lamp> lamps_;
  std::vector<std::uint32_t> columns_;  // a bit for each lamp
  std::vector<std::uint32_t> rows_;
};

}  // namespace brood::squad
