// Making a genome one that may be sent to the game.
//
// A broken constraint is mended by projection: its numbers give way in proportion to their weights
// and the squares of their ranges. The coarsest is rounded first, and the others make up for it.
// Mending one may break another, so that goes round. In later rounds a number that has given way
// once stays, which carries a change along a chain such as a <= b <= c.
#pragma once

#include "brood/random.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// Puts each gene whose `when` does not hold at its default, and brings the rest within the
/// allowance and the constraints. What cannot be mended goes back to the baseline.
void repair(const GeneSet& set, Genome& genome, Random& random);

/// Tries to mend the constraints alone. `held` has an entry for each value of a genome, or none.
void keep_constraints(const GeneSet& set, Genome& genome, const std::vector<bool>& held = {});

}  // namespace brood
