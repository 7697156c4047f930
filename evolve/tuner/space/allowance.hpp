// Keeping a personality within its points.
#pragma once

#include <vector>

#include "brood/random.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// Lowers costly genes that are not pinned, a grid step at a time, until each personality is
/// within its allowance. A gene's chance to give way follows the points that it could free.
void fit_allowance(const GeneSet& set, Genome& genome, Random& random);

/// Moves the `movable` genes of one personality up or down in turn, so that it spends as much of
/// its allowance as it can. It stays over only if they are all at their minimum.
void spend_allowance(const GeneGroup& group, const std::vector<const Gene*>& movable,
                     Genome& genome);

}  // namespace brood
