// Children of two parents, by simulated binary crossover and polynomial mutation.
#pragma once

#include "evolve/tuner/space/gene_space.hpp"

namespace brood {

/// It is valid for the space, and within the allowance.
Genome child_of(const GeneSpace& space, const Genome& mother, const Genome& father, Random& random);

}  // namespace brood
