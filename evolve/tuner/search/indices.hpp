#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace brood {

/// Some members of a list, by their indices.
using Indices = std::vector<std::size_t>;

inline Indices all_indices(std::size_t count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// Equals keep their order.
inline Indices highest_first(const std::vector<double>& values) {
  Indices order = all_indices(values.size());
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return values[a] > values[b]; });
  return order;
}

}  // namespace brood
