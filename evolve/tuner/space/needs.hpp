// A gene's `when`: the values of other genes under which it is in use.
#pragma once

#include <span>

#include "evolve/tuner/space/gene_set.hpp"
#include "support/document/node.hpp"

namespace brood {

/// `whens` has an entry for each of `set.all()`, which is null if the gene has no `when`. Throws
/// InputError if they go round in a circle, or if one can never hold.
void read_needs(GeneSet& set, std::span<const Node> whens);

/// Adds the gene's `when` to its settings, if it has one.
void describe_needs(const GeneSet& set, const Gene& gene, Node& setting);

}  // namespace brood
