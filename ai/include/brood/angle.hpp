// Binary angles, and the tables that turn them into steps and back.
#pragma once

#include <array>
#include <cstdint>

#include "brood/fixed.hpp"
#include "brood/vec2.hpp"

namespace brood {

/// 65,536 to a turn. Zero points right and a quarter turn points down.
class Angle {
 public:
  static constexpr std::int32_t raw_turn = 65536;

  constexpr Angle() = default;

  static constexpr Angle from_raw(std::int64_t raw) {
    Angle result;
    result.raw_ = static_cast<std::uint16_t>(raw);
    return result;
  }
  static constexpr Angle degrees(std::int32_t n) {
    return from_raw(std::int64_t{n} * raw_turn / 360);
  }

  [[nodiscard]] constexpr std::int32_t raw() const { return raw_; }

  /// How far this is from zero by the shorter way: 0 to half a turn, in raw units.
  [[nodiscard]] constexpr std::int32_t magnitude() const {
    return raw_ <= raw_turn / 2 ? raw_ : raw_turn - raw_;
  }

  friend constexpr bool operator==(Angle, Angle) = default;
  friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw_ - b.raw_); }
  constexpr Angle operator-() const { return Angle{} - *this; }

 private:
  std::uint16_t raw_ = 0;
};

inline constexpr Angle quarter_turn = Angle::degrees(90);
inline constexpr Angle half_turn = Angle::degrees(180);

namespace detail {

inline constexpr std::int32_t table_steps = 256;
inline constexpr std::int32_t raw_quarter = Angle::raw_turn / 4;

/// The sine of 0 to a quarter turn in 2.30 fixed point, by its Taylor series.
constexpr std::int64_t series_sine(std::int64_t raw_angle) {
  constexpr std::int64_t one = std::int64_t{1} << 30;
  constexpr std::int64_t half_pi = 1'686'629'713;
  const std::int64_t x = half_pi * raw_angle / raw_quarter;
  std::int64_t term = x;
  std::int64_t sum = x;
  for (std::int64_t n = 2; n <= 14; n += 2) {
    term = -(term * x / one * x / one) / (n * (n + 1));
    sum += term;
  }
  return sum;
}

inline constexpr std::int32_t directions = 4 * table_steps;

/// The sine of each direction in 16.16, running on for a quarter turn so that it holds the cosines.
inline constexpr auto sines = [] {
  std::array<std::int32_t, directions + table_steps + 1> table{};
  for (std::int32_t i = 0; i <= directions + table_steps; ++i) {
    const std::int32_t in_half = i % (2 * table_steps);
    const std::int32_t folded = in_half > table_steps ? 2 * table_steps - in_half : in_half;
    const auto size = static_cast<std::int32_t>(
        (series_sine(folded * raw_quarter / table_steps) + (1 << 13)) >> 14);
    table[i] = i % directions < directions / 2 ? size : -size;
  }
  return table;
}();

/// The nearest direction. Halves go to the even one, so that mirrored angles stay mirrored.
constexpr std::uint32_t direction_at(Angle angle) {
  const auto raw = static_cast<std::uint32_t>(angle.raw());
  return (raw + 31 + (raw / 64) % 2) / 64;
}

/// Entry i is the angle whose tangent is i / 256.
inline constexpr auto arctangents = [] {
  std::array<std::uint16_t, table_steps + 1> table{};
  for (std::int32_t i = 0; i <= table_steps; ++i) {
    std::int32_t angle = 0;
    for (std::int32_t bit = raw_quarter / 2; bit > 0; bit /= 2) {
      const std::int32_t guess = angle + bit;
      if (series_sine(guess) * table_steps <= series_sine(raw_quarter - guess) * i) {
        angle = guess;
      }
    }
    table[i] = static_cast<std::uint16_t>(angle);
  }
  return table;
}();

/// The heading of (`across`, `down`) in raw units.
constexpr std::int32_t heading_in_quadrant(std::uint64_t across, std::uint64_t down) {
  if (down > across) {
    return raw_quarter - arctangents[(across * table_steps + down / 2) / down];
  }
  return across == 0 ? 0 : arctangents[(down * table_steps + across / 2) / across];
}

}  // namespace detail

/// From a table of 1,024 directions.
constexpr Fixed sine(Angle angle) {
  return Fixed::from_raw(detail::sines[detail::direction_at(angle)]);
}

constexpr Fixed cosine(Angle angle) {
  return Fixed::from_raw(detail::sines[detail::direction_at(angle) + detail::table_steps]);
}

/// A step of the given length in the given direction.
constexpr Vec2 toward(Angle angle, Fixed length) {
  // A sine is at most one, so these products need no check for overflow.
  const auto scaled = [length](Fixed unit) {
    const std::int64_t product = std::int64_t{unit.raw()} * length.raw();
    return Fixed::from_raw(static_cast<std::int32_t>(product / Fixed::raw_one));
  };
  return {scaled(cosine(angle)), scaled(sine(angle))};
}

/// The direction of `v`, within an eighth of a degree. The heading of (0, 0) is zero.
constexpr Angle heading(Vec2 v) {
  const std::int64_t x = v.x.raw();
  const std::int64_t y = v.y.raw();
  using detail::heading_in_quadrant;
  if (x < 0) {
    return half_turn +
           Angle::from_raw(y < 0 ? heading_in_quadrant(-x, -y) : -heading_in_quadrant(-x, y));
  }
  return Angle::from_raw(y < 0 ? -heading_in_quadrant(x, -y) : heading_in_quadrant(x, y));
}

namespace detail {

/// A direction as it is mirrored into the first quadrant, where no product needs rounding up.
class Ray {
 public:
  /// Along `heading(v)`.
  constexpr explicit Ray(Vec2 v) : leftward_(v.x < Fixed{}), upward_(v.y < Fixed{}) {
    const std::int64_t x = v.x.raw();
    const std::int64_t y = v.y.raw();
    across_ = leftward_ ? -x : x;
    down_ = upward_ ? -y : y;
    const Angle way = Angle::from_raw(heading_in_quadrant(across_, down_));
    cosine_ = cosine(way).raw();
    sine_ = sine(way).raw();
  }

  /// `length_along(v, heading(v))`, for a `v` shorter than `Fixed::largest()`.
  [[nodiscard]] constexpr Fixed length() const {
    return high_part(across_ * cosine_ + down_ * sine_);
  }

  /// `toward(heading(v), length)`, for a `length` that is not negative.
  [[nodiscard]] constexpr Vec2 step(Fixed length) const {
    const Fixed x = high_part(cosine_ * length.raw());
    const Fixed y = high_part(sine_ * length.raw());
    return {leftward_ ? -x : x, upward_ ? -y : y};
  }

 private:
  static constexpr Fixed high_part(std::int64_t product) {
    return Fixed::from_raw(static_cast<std::int32_t>(product >> 16));
  }

  bool leftward_;
  bool upward_;
  std::int64_t across_ = 0;
  std::int64_t down_ = 0;
  std::int64_t cosine_ = 0;
  std::int64_t sine_ = 0;
};

}  // namespace detail

/// How far `v` reaches in a direction. Along its own heading, that is its length, within a
/// hundredth of a per cent and without a root.
constexpr Fixed length_along(Vec2 v, Angle way) {
  const std::int64_t sum =
      std::int64_t{v.x.raw()} * cosine(way).raw() + std::int64_t{v.y.raw()} * sine(way).raw();
  const std::int64_t raw = sum >> 16;
  return raw > INT32_MAX ? Fixed::largest() : Fixed::from_raw(static_cast<std::int32_t>(raw));
}

}  // namespace brood
