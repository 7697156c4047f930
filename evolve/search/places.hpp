#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace brood {

/// Some members of a list, by where they stand in it.
using Places = std::vector<std::size_t>;

inline Places every_place(std::size_t count) {
  Places places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

}  // namespace brood
