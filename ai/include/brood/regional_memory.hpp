// Regional memory: a count of finds for each part of the world.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "brood/bounds.hpp"
#include "brood/detail/largest.hpp"

namespace brood {

/// The `world` that each call is given is cut into equal regions, and positions lie inside it.
template <std::int32_t Columns, std::int32_t Rows>
class RegionalMemory {
 public:
  /// Counts a find. With more than `capacity` finds in mind, it halves every count; so old news
  /// fades, and with a capacity of 0 nothing is kept.
  constexpr void found(const Bounds& world, Vec2 position, std::int32_t capacity) {
    ++finds_[region_of(world, position)];
    if (++total_ > capacity) {
      total_ = 0;
      for (std::int16_t& count : finds_) {
        if (count != 0) [[unlikely]] {
          count = static_cast<std::int16_t>(count / 2);
          total_ += count;
        }
      }
    }
  }

  /// Forgets a region that has turned out to be bare.
  constexpr void found_nothing(const Bounds& world, Vec2 position) {
    std::int16_t& count = finds_[region_of(world, position)];
    total_ -= count;
    count = 0;
  }

  /// The middle of the region with the most finds, the first among equals; nothing if it knows
  /// none.
  [[nodiscard]] constexpr std::optional<Vec2> best(const Bounds& world) const {
    if (total_ == 0) {
      return std::nullopt;
    }
    return middle_of(world, static_cast<std::int32_t>(detail::largest(finds_)));
  }

  /// Calls `visit(middle, finds)` for each region that it knows.
  template <class Visit>
  constexpr void each(const Bounds& world, const Visit& visit) const {
    for (std::int32_t region = 0; region < Columns * Rows; ++region) {
      if (finds_[region] > 0) {
        visit(middle_of(world, region), std::int32_t{finds_[region]});
      }
    }
  }

 private:
  static constexpr Vec2 middle_of(const Bounds& world, std::int32_t region) {
    return world.low + Vec2{world.size().x / (2 * Columns) * (2 * (region % Columns) + 1),
                            world.size().y / (2 * Rows) * (2 * (region / Columns) + 1)};
  }

  static constexpr std::size_t region_of(const Bounds& world, Vec2 position) {
    const Vec2 offset = position - world.low;
    return std::int64_t{offset.y.raw()} * Rows / world.size().y.raw() * Columns +
           std::int64_t{offset.x.raw()} * Columns / world.size().x.raw();
  }

  std::array<std::int16_t, std::size_t{Columns} * Rows> finds_{};
  std::int32_t total_ = 0;
};

}  // namespace brood
