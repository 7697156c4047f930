// 16.16 fixed-point numbers. Every operation is defined for every input, and rounds the same way
// on both sides of zero, so that a mirrored world plays mirrored.
#pragma once

#include <compare>
#include <cstdint>

namespace brood {

namespace detail {
/// The largest whole number whose square is at most `n`.
constexpr std::uint32_t integer_root(std::uint64_t n) {
  std::uint64_t root = 0;
  for (int bit = 31; bit >= 0; --bit) {
    const std::uint64_t guess = root | (std::uint64_t{1} << bit);
    if (guess * guess <= n) {
      root = guess;
    }
  }
  return static_cast<std::uint32_t>(root);
}
}  // namespace detail

/// Sums and differences wrap round. Products and quotients are cut toward zero and saturate at
/// plus or minus `largest()`.
class Fixed {
 public:
  static constexpr std::int32_t raw_one = 65536;

  constexpr Fixed() = default;

  static constexpr Fixed from_raw(std::int32_t raw) {
    Fixed result;
    result.raw_ = raw;
    return result;
  }
  static constexpr Fixed largest() { return from_raw(INT32_MAX); }
  static constexpr Fixed whole(std::int32_t n) {
    if (n >= -INT16_MAX && n <= INT16_MAX) [[likely]] {
      return from_raw(n * raw_one);
    }
    return from_raw(n > 0 ? INT32_MAX : -INT32_MAX);
  }

  /// The nearest number to `n` / 1000: how a decimal such as 1.55 enters the simulation.
  static constexpr Fixed thousandths(std::int32_t n) {
    return saturated((std::int64_t{n} * raw_one + (n < 0 ? -500 : 500)) / 1000);
  }

  [[nodiscard]] constexpr std::int32_t raw() const { return raw_; }

  /// The nearest whole number; halves go away from zero.
  [[nodiscard]] constexpr std::int32_t rounded() const {
    const std::int64_t half = raw_ < 0 ? -raw_one / 2 : raw_one / 2;
    return static_cast<std::int32_t>((raw_ + half) / raw_one);
  }

  [[nodiscard]] constexpr Fixed percent(std::int32_t share) const {
    return saturated(std::int64_t{raw_} * share / 100);
  }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;

  friend constexpr Fixed operator+(Fixed a, Fixed b) {
    return wrapped(std::int64_t{a.raw_} + b.raw_);
  }
  friend constexpr Fixed operator-(Fixed a, Fixed b) {
    return wrapped(std::int64_t{a.raw_} - b.raw_);
  }
  constexpr Fixed operator-() const { return Fixed{} - *this; }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return saturated(std::int64_t{a.raw_} * b.raw_ / raw_one);
  }
  friend constexpr Fixed operator*(Fixed a, std::int32_t n) {
    return saturated(std::int64_t{a.raw_} * n);
  }
  /// Dividing by zero saturates with the dividend's sign; zero by zero is zero.
  friend constexpr Fixed operator/(Fixed a, Fixed b) {
    return quotient(std::int64_t{a.raw_} * raw_one, b.raw_);
  }
  friend constexpr Fixed operator/(Fixed a, std::int32_t n) { return quotient(a.raw_, n); }

 private:
  static constexpr Fixed wrapped(std::int64_t raw) {
    return from_raw(static_cast<std::int32_t>(raw));
  }
  static constexpr Fixed saturated(std::int64_t raw) {
    if (raw > INT32_MAX) {
      return largest();
    }
    return raw < -INT32_MAX ? from_raw(-INT32_MAX) : wrapped(raw);
  }
  static constexpr Fixed quotient(std::int64_t dividend, std::int32_t divisor) {
    if (divisor != 0) {
      return saturated(dividend / divisor);
    }
    return dividend == 0 ? Fixed{} : from_raw(dividend > 0 ? INT32_MAX : -INT32_MAX);
  }

  std::int32_t raw_ = 0;
};

constexpr Fixed abs(Fixed a) { return a < Fixed{} ? a * -1 : a; }

/// Rounded down; the root of a negative number is zero.
constexpr Fixed sqrt(Fixed a) {
  if (a <= Fixed{}) {
    return {};
  }
  const std::uint64_t scaled = static_cast<std::uint64_t>(a.raw()) * Fixed::raw_one;
  return Fixed::from_raw(static_cast<std::int32_t>(detail::integer_root(scaled)));
}

}  // namespace brood
