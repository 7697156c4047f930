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

inline constexpr auto sines = [] {
  std::array<std::int32_t, table_steps + 1> table{};
  for (std::int32_t i = 0; i <= table_steps; ++i) {
    const std::int64_t sine = series_sine(i * raw_quarter / table_steps);
    table[i] = static_cast<std::int32_t>((sine + (1 << 13)) >> 14);
  }
  return table;
}();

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

}  // namespace detail

/// From a table of 1,024 directions.
constexpr Fixed sine(Angle angle) {
  constexpr std::int32_t spacing = detail::raw_quarter / detail::table_steps;
  const std::int32_t in_half = angle.raw() % half_turn.raw();
  const std::int32_t folded = in_half > detail::raw_quarter ? half_turn.raw() - in_half : in_half;
  const std::int32_t size =
      detail::sines[static_cast<std::uint32_t>(folded + spacing / 2) / spacing];
  return Fixed::from_raw(angle.raw() < half_turn.raw() ? size : -size);
}

constexpr Fixed cosine(Angle angle) { return sine(angle + quarter_turn); }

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
  const std::int64_t across = x < 0 ? -x : x;
  const std::int64_t down = y < 0 ? -y : y;
  const bool steep = down > across;
  const std::int64_t longer = steep ? down : across;
  const std::int64_t shorter = steep ? across : down;
  if (longer == 0) {
    return {};
  }
  const Angle slope =
      Angle::from_raw(detail::arctangents[(shorter * detail::table_steps + longer / 2) / longer]);
  const Angle in_quarter = steep ? quarter_turn - slope : slope;
  const Angle in_half = x < 0 ? half_turn - in_quarter : in_quarter;
  return y < 0 ? -in_half : in_half;
}

}  // namespace brood
