// Making new genomes, each kind of gene in its own way. Every result is valid: within range, its
// tables summing exactly, its patterns whole, its pinned genes untouched. None heeds the allowance.
#pragma once

#include <span>

#include "brood/random.hpp"
#include "evolve/genes/gene_set.hpp"

namespace brood {

Genome random_genome(const GeneSet& set, Random& random);

Genome crossover(const GeneSet& set, const Genome& mother, const Genome& father, Random& random);

/// Changes a few genes, most by a little.
void mutate(const GeneSet& set, Genome& genome, Random& random);

/// The mean of numbers and tables, and the commonest choice or pattern, the earliest on a tie.
Genome centre_of(const GeneSet& set, std::span<const Genome> genomes);

}  // namespace brood
