#pragma once

#include <cstdint>
#include <vector>

#include "sim/terrain/distance_map.hpp"

namespace brood {

/// The way to one goal from every cell within `limit` steps of it (at most 65,535).
class Route {
 public:
  Route(const Terrain& terrain, Cell goal, std::int32_t limit);

  [[nodiscard]] Cell goal() const { return goal_; }

  /// The point to make for from `cell`: a few cells on, in a straight line clear of walls. From
  /// beyond the limit it is the goal itself.
  [[nodiscard]] Vec2 next(Cell cell) const {
    const Sign sign = sign_at(cell);
    return centre_of(sign.steps == beyond ? goal_ : cell + Cell{sign.right, sign.down});
  }

  /// 65,535 from beyond the limit.
  [[nodiscard]] std::int32_t steps(Cell cell) const { return sign_at(cell).steps; }

 private:
  static constexpr std::uint16_t beyond = UINT16_MAX;

  struct Sign {
    std::uint16_t steps = beyond;
    std::int8_t right = 0;
    std::int8_t down = 0;
  };

  [[nodiscard]] Sign sign_at(Cell cell) const {
    return window_.contains(cell) ? signs_[window_.index_of(cell)] : Sign{};
  }

  Cell goal_;
  Window window_;
  std::vector<Sign> signs_;
};

}  // namespace brood
