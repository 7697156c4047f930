// The place of the largest of several values.
#pragma once

#include <array>
#include <cstddef>

namespace brood::detail {

/// Of equal values, the first.
template <class Value, std::size_t Count>
constexpr std::size_t largest(const std::array<Value, Count>& values) {
  std::size_t best = 0;
  for (std::size_t i = 1; i < Count; ++i) {
    best = values[i] > values[best] ? i : best;
  }
  return best;
}

}  // namespace brood::detail
