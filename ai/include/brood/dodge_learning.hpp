// Learning the player: counting its defensive moves, and aiming for the likeliest.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "brood/angle.hpp"
#include "brood/detail/largest.hpp"

namespace brood {

/// Left and right are as the shooter sees them.
enum class Dodge : std::uint8_t { none, left, right };

class DodgeTally {
 public:
  /// With more than `capacity` moves in mind, it halves every count; so it follows a player who
  /// changes habit, and with a capacity of 0 learns nothing.
  constexpr void saw(Dodge dodge, std::int32_t capacity) {
    ++counts_[static_cast<std::size_t>(dodge)];
    if (counts_[0] + counts_[1] + counts_[2] > capacity) {
      for (std::int32_t& count : counts_) {
        count /= 2;
      }
    }
  }

  /// In the order of `Dodge`.
  [[nodiscard]] constexpr const std::array<std::int32_t, 3>& counts() const { return counts_; }

  /// Among equals, the first: with nothing seen, `none`.
  [[nodiscard]] constexpr Dodge likeliest() const {
    return static_cast<Dodge>(detail::largest(counts_));
  }

  /// Where a player `offset` away will be after its likeliest move of `sidestep` px.
  [[nodiscard]] constexpr Vec2 expected(Vec2 offset, Fixed sidestep) const {
    if (likeliest() == Dodge::none) {
      return offset;
    }
    const Angle side = likeliest() == Dodge::right ? quarter_turn : -quarter_turn;
    return offset + toward(heading(offset) + side, sidestep);
  }

 private:
  std::array<std::int32_t, 3> counts_{};
};

}  // namespace brood
