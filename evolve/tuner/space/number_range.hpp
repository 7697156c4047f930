// The values that a declared number may take.
#pragma once

#include "evolve/tuner/space/gene.hpp"
#include "support/document/node.hpp"

namespace brood {

/// Sets the gene's kind, decimals, range and any log scale from its `min`, `max`, `default`, `step`
/// and `log`, and puts its baseline in the middle. Throws InputError, naming the gene, if they are
/// wrong.
void read_number_range(Gene& gene, const Node& setting);

/// The same for a list of one or more `choices`, of which the first is the baseline.
void read_listed_numbers(Gene& gene, const Node& choices);

}  // namespace brood
