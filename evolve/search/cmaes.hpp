#pragma once

#include <cstddef>
#include <memory>

#include "evolve/search/cloud.hpp"

namespace brood {

/// Its work grows with the cube of the count.
inline constexpr std::size_t most_cmaes_numbers = 300;

/// The cloud of CMA-ES, which learns how numbers vary together. It takes logarithms and leaves sums
/// to Eigen, so its course is the same only for one build. `space` must outlive it.
std::unique_ptr<Cloud> cmaes_cloud(const GeneSpace& space);

}  // namespace brood
