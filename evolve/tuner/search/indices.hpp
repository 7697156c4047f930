#pragma once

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

}  // namespace brood
