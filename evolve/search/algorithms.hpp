#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "evolve/search/search.hpp"

namespace brood {

struct Algorithm {
  std::string_view name;
  /// `problem` must outlive the search.
  std::unique_ptr<Search> (*start)(const Problem& problem);
  std::size_t most_numbers = SIZE_MAX;  // of a `GeneSpace`
};

/// The first is the default.
std::span<const Algorithm> all_algorithms();

}  // namespace brood
