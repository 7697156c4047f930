#pragma once

#include <memory>

#include "evolve/tuner/search/search_distribution.hpp"

namespace brood {

/// The distribution of `ga`. A child inherits from the whole of the last generation,
/// from each by its rank, and then every number mutates by a sigma of its own. `space` must outlive
/// it.
std::unique_ptr<SearchDistribution> gene_pool(const GeneSpace& space);

}  // namespace brood
