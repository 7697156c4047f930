#pragma once

#include <memory>

#include "evolve/search/cloud.hpp"

namespace brood {

/// The genetic algorithm's cloud. A child inherits from the whole of the last generation, from each
/// by its rank, and then every number mutates by a spread of its own. `space` must outlive it.
std::unique_ptr<Cloud> gene_pool(const GeneSpace& space);

}  // namespace brood
