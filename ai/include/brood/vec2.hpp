// Positions and steps in pixels: x grows to the right and y downward.
#pragma once

#include <cstdint>

#include "brood/fixed.hpp"

namespace brood {

struct Vec2 {
  Fixed x;
  Fixed y;

  static constexpr Vec2 whole(std::int32_t x, std::int32_t y) {
    return {Fixed::whole(x), Fixed::whole(y)};
  }

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, std::int32_t n) { return {a.x * n, a.y * n}; }
  friend constexpr Vec2 operator*(Vec2 a, Fixed n) { return {a.x * n, a.y * n}; }
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

/// A squared length in 32.32 fixed point. Comparing these takes the place of a root.
using SquaredLength = std::uint64_t;

constexpr SquaredLength squared(Fixed length) {
  return static_cast<SquaredLength>(std::int64_t{length.raw()} * length.raw());
}

constexpr SquaredLength squared_length(Vec2 v) { return squared(v.x) + squared(v.y); }

namespace detail {
/// Whether `offset` is shorter than `reach` along each axis: a cheap first test of nearness.
constexpr bool in_box(Vec2 offset, Fixed reach) {
  const auto half = static_cast<std::uint32_t>(reach.raw()) - 1;
  return static_cast<std::uint32_t>(offset.x.raw()) + half <= 2 * half &&
         static_cast<std::uint32_t>(offset.y.raw()) + half <= 2 * half;
}

/// `in_box(b - a, reach)`, but it looks no further if they are far apart along x.
constexpr bool are_near(const Vec2& a, const Vec2& b, Fixed reach) {
  if (!in_box({b.x - a.x, {}}, reach)) [[likely]] {
    return false;
  }
  return in_box({{}, b.y - a.y}, reach);
}

}  // namespace detail

/// Whether `offset` is no longer than `radius`.
constexpr bool within(Vec2 offset, Fixed radius) {
  return squared_length(offset) <= squared(radius);
}

/// Rounded down, and saturating at `Fixed::largest()`. It takes a root: prefer `within`.
constexpr Fixed length(Vec2 v) {
  const std::uint32_t root = detail::integer_root(squared_length(v));
  return root > INT32_MAX ? Fixed::largest() : Fixed::from_raw(static_cast<std::int32_t>(root));
}

}  // namespace brood
