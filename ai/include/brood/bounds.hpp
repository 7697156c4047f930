// A rectangle, and what happens at its edges.
#pragma once

#include "brood/vec2.hpp"

namespace brood {

struct Bounds {
  Vec2 low;   // inside
  Vec2 high;  // just outside

  [[nodiscard]] constexpr Vec2 size() const { return high - low; }

  [[nodiscard]] constexpr bool contains(Vec2 p) const {
    return p.x >= low.x && p.y >= low.y && p.x < high.x && p.y < high.y;
  }

  /// What leaves by one edge enters by the other. `p` is less than the size outside.
  [[nodiscard]] constexpr Vec2 wrap(Vec2 p) const {
    const auto along = [](Fixed at, Fixed first, Fixed end) {
      if (at < first) {
        return at + (end - first);
      }
      return at >= end ? at - (end - first) : at;
    };
    return {along(p.x, low.x, high.x), along(p.y, low.y, high.y)};
  }
};

}  // namespace brood
