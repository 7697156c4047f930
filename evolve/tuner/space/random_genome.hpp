#pragma once

#include "brood/random.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// It is valid: within range, allowance and constraints, its tables summing exactly, its patterns
/// whole, its pinned genes untouched.
Genome random_genome(const GeneSet& set, Random& random);

}  // namespace brood
