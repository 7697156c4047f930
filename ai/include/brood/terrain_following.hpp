// Terrain following, seen from the side. Here y is height, and grows upward.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "brood/angle.hpp"
#include "brood/random.hpp"

namespace brood {

/// Fills `heights` by a random walk from `start` that stays between `low` and `high`. Each step is
/// up to `roughness` px, usually 1 to 10.
constexpr void random_walk(std::span<std::int16_t> heights, std::int32_t start, std::int32_t low,
                           std::int32_t high, std::int32_t roughness, Random& random) {
  for (std::int16_t& height : heights) {
    const std::int32_t step = random.between(-roughness, roughness);
    start += start + step < low || start + step > high ? 0 : step;
    height = static_cast<std::int16_t>(start);
  }
}

/// A straight piece of ground, from left to right.
struct Segment {
  Vec2 from;
  Vec2 to;

  [[nodiscard]] constexpr Fixed slope() const { return (to.y - from.y) / (to.x - from.x); }
  /// Of length one, pointing out of the ground.
  [[nodiscard]] constexpr Vec2 normal() const {
    return toward(heading(to - from) + quarter_turn, Fixed::whole(1));
  }
  /// Along the normal; negative under the ground.
  [[nodiscard]] constexpr Fixed distance_to(Vec2 p) const {
    const Vec2 out = normal();
    return (p.x - from.x) * out.x + (p.y - from.y) * out.y;
  }
};

/// Ground as a table of two or more heights, `spacing` px apart from x = 0.
struct Ground {
  static constexpr std::int32_t spacing = 8;

  std::span<const std::int16_t> heights;

  /// Beyond either end, the last one.
  [[nodiscard]] constexpr Segment segment_at(Fixed x) const {
    const std::int32_t last = static_cast<std::int32_t>(heights.size()) - 2;
    const std::int32_t wanted = x < Fixed{} ? 0 : x.raw() / (spacing * Fixed::raw_one);
    const std::int32_t i = wanted < last ? wanted : last;
    return {Vec2::whole(i * spacing, heights[i]), Vec2::whole((i + 1) * spacing, heights[i + 1])};
  }

  [[nodiscard]] constexpr Fixed height_at(Fixed x) const {
    const Segment segment = segment_at(x);
    return segment.from.y + (segment.to.y - segment.from.y) / spacing * (x - segment.from.x);
  }

  /// The line from the ground here to the ground `distance` ahead. Its heading is the tilt to fly
  /// at.
  [[nodiscard]] constexpr Vec2 look_ahead(Fixed x, Fixed distance) const {
    return {distance, height_at(x + distance) - height_at(x)};
  }
};

/// Each way of following gives this tick's rise, which is negative to sink.
struct Hover {
  Fixed height;  // px above the ground
  Fixed climb;   // px/tick, at most
  Fixed sink;

  [[nodiscard]] constexpr Fixed limited(Fixed rise) const {
    if (rise > climb) {
      return climb;
    }
    return rise < -sink ? -sink : rise;
  }

  /// Probes one pixel below the hover height: climbs if that is `solid`, else sinks.
  template <class Solid>
  [[nodiscard]] constexpr Fixed by_probe(Vec2 position, const Solid& solid) const {
    return solid(Vec2{position.x, position.y - height - Fixed::whole(1)}) ? climb : -sink;
  }

  /// Makes for the hover height over the table's height here.
  [[nodiscard]] constexpr Fixed by_table(Vec2 position, const Ground& ground) const {
    return limited(ground.height_at(position.x) + height - position.y);
  }

  /// Flies parallel to the segment at `speed` px/tick across, and closes a quarter of the gap to
  /// the hover height along its normal.
  [[nodiscard]] constexpr Fixed by_segment(Vec2 position, Fixed speed,
                                           const Segment& segment) const {
    return limited(speed * segment.slope() + (height - segment.distance_to(position)) / 4);
  }
};

}  // namespace brood
