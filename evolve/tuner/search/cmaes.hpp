#pragma once

#include <cstddef>
#include <memory>

#include "evolve/tuner/search/search_distribution.hpp"

namespace brood {

/// Its work grows with the cube of the count.
inline constexpr std::size_t most_cmaes_numbers = 300;

/// The distribution of CMA-ES, which learns how numbers vary together. It takes logarithms and
/// leaves sums to Eigen, so its course is the same only for one build. `space` must outlive it.
std::unique_ptr<SearchDistribution> cmaes_distribution(const GeneSpace& space);

}  // namespace brood
