// Crossover between two islands, as a factorial experiment (orthogonal crossover).
//
// Children come in complementary pairs, and take each gene from either parent by lot. Keeping the
// best of them would waste most of what they show. A regression on the gaps within pairs instead
// tells, for every gene at once, which parent has the better value.
#pragma once

#include "evolve/tuner/search/islands/blocks.hpp"

namespace brood {

/// An even `count` of them, within the allowance.
std::vector<Genome> uniform_crossovers(const GeneSet& genes, const Genome& mother,
                                       const Genome& father, std::int64_t count, Random& random);

/// The genes in which the `father` is shown to be better, by those `children` and their scores.
std::vector<const Gene*> better_genes(const GeneSet& genes, const Genome& father,
                                      const std::vector<Genome>& children,
                                      const BlockScores& scores);

}  // namespace brood
