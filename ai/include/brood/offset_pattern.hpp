// Offset patterns: a table of steps, played in order.
#pragma once

#include <array>
#include <cstddef>

#include "brood/ticks.hpp"
#include "brood/vec2.hpp"

namespace brood {

template <std::size_t Entries = 16>
using OffsetPattern = std::array<Vec2, Entries>;

/// The step `tick` ticks after the pattern began, each entry lasting `hold`. The table repeats.
template <std::size_t Entries>
constexpr Vec2 offset_at(const OffsetPattern<Entries>& pattern, Ticks tick, Ticks hold = 1) {
  return pattern[static_cast<std::size_t>(tick / hold) % Entries];
}

}  // namespace brood
