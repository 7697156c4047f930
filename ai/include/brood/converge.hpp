// Converge and diverge: moving straight to or from a point, such as the middle of a group.
#pragma once

#include <cstdint>
#include <span>

#include "brood/angle.hpp"
#include "brood/vec2.hpp"

namespace brood {

namespace detail {

/// Whether `offset` is no more than `radius` along the two axes together.
constexpr bool within_diamond(Vec2 offset, Fixed radius) {
  const auto size = [](std::int64_t raw) { return raw < 0 ? -raw : raw; };
  return size(offset.x.raw()) + size(offset.y.raw()) <= radius.raw();
}

}  // namespace detail

/// The step toward a point `offset` away. There is none within the Manhattan `radius`, so a crowd
/// settles on a diamond.
constexpr Vec2 converge(Vec2 offset, Fixed speed, Fixed radius) {
  return detail::within_diamond(offset, radius) ? Vec2{} : detail::Ray(offset).step(speed);
}

/// The step away from a point `offset` away. From the very spot, it is to the left.
constexpr Vec2 diverge(Vec2 offset, Fixed speed) { return -toward(heading(offset), speed); }

namespace detail {

/// The mean of the positions added to it, or zero if there are none.
class Centroid {
 public:
  constexpr void add(Vec2 position) {
    x_ += position.x.raw();
    y_ += position.y.raw();
    ++count_;
  }

  [[nodiscard]] constexpr std::int64_t count() const { return count_; }
  [[nodiscard]] constexpr Vec2 place() const {
    if (count_ == 0) {
      return {};
    }
    return {Fixed::from_raw(static_cast<std::int32_t>(x_ / count_)),
            Fixed::from_raw(static_cast<std::int32_t>(y_ / count_))};
  }

 private:
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  std::int64_t count_ = 0;
};

}  // namespace detail

constexpr Vec2 centroid(std::span<const Vec2> positions) {
  detail::Centroid mean;
  for (const Vec2 position : positions) {
    mean.add(position);
  }
  return mean.place();
}

}  // namespace brood
