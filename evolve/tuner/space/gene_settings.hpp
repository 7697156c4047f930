// A config's `allowance` and `[genes]`.
#pragma once

#include "evolve/tuner/space/gene_set.hpp"
#include "support/document/node.hpp"

namespace brood {

/// Narrows, pins and sets the baseline of the genes that the config names. The costly genes that it
/// leaves alone are then moved so that the baseline spends its whole allowance, and stays a fair
/// opponent. Returns a sentence for each such change.
Names apply_gene_settings(const Node& config, GeneSet& set);

/// For genes that are on no ladder: throws InputError if one is marked to keep an order.
void refuse_order(const Node& config, const GeneSet& set);

/// Adds settings to a config that give the same genes whatever the defaults are.
void describe_gene_settings(const GeneSet& set, Node& config);

}  // namespace brood
