// A config's `constraints`.
#pragma once

#include "evolve/tuner/space/gene_set.hpp"
#include "support/document/node.hpp"

namespace brood {

/// One that names a family of genes holds on each level. Throws InputError if the baseline breaks
/// one, and then says whether any values could keep to them all.
/// With `notes`, one that the game's own files break is left out, and told there.
void read_constraints(const Node& given, GeneSet& set, Names* notes = nullptr);

/// Adds the key, if there are any.
void describe_constraints(const GeneSet& set, Node& config);

/// Such as `"a <= b", with a 5 and b 3`.
std::string breach_text(const GeneSet& set, const GeneConstraint& constraint, const Genome& genome);

}  // namespace brood
