// Counter-based random numbers: a draw depends only on (seed, stream, counter). Give the world
// and each creature a stream of its own, and one creature's draws never disturb another's.
#pragma once

#include <cstdint>

#include "brood/angle.hpp"

namespace brood {

using Seed = std::uint64_t;

namespace detail {
/// A one-to-one scramble of 64 bits: the finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}
}  // namespace detail

/// Make one draw a statement: compilers evaluate a call's arguments in different orders.
class Random {
 public:
  constexpr Random() = default;
  constexpr Random(Seed seed, std::uint64_t stream, std::uint64_t counter = 0)
      : position_(detail::scramble(detail::scramble(seed + stride) + stream * stride) +
                  counter * stride) {}

  constexpr std::uint64_t bits() {
    position_ += stride;
    return detail::scramble(position_);
  }

  /// 0 to `count` - 1. `count` must be positive.
  constexpr std::int32_t below(std::int32_t count) { return between(0, count - 1); }

  /// `low` to `high`, both included.
  constexpr std::int32_t between(std::int32_t low, std::int32_t high) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<std::int32_t>(low + static_cast<std::int64_t>((bits() >> 32) * count >> 32));
  }

  constexpr bool chance(std::int32_t percent) { return below(100) < percent; }

  constexpr Angle angle() { return Angle::from_raw(below(Angle::raw_turn)); }

  /// Up to `degrees` (at most 180) to either side of zero.
  constexpr Angle spread(std::int32_t degrees) {
    const std::int32_t widest = Angle::degrees(degrees).raw();
    return Angle::from_raw(between(-widest, widest));
  }

 private:
  static constexpr std::uint64_t stride = 0x9E3779B97F4A7C15;

  std::uint64_t position_ = 0;
};

}  // namespace brood
