// Genes that the user declares, for a game of their own.
#pragma once

#include "evolve/tuner/space/gene_set.hpp"
#include "support/document/node.hpp"

namespace brood {

/// One group. With no `allowance`, it has the points that the defaults cost.
/// One with `per = "level"` becomes a family, with a gene for each of the `levels`.
GeneSet read_declarations(const Node& genes, const Node* allowance = nullptr,
                          const Names& levels = {});

/// Declarations that leave nothing to defaults, and read back as the same genes.
Node declarations_node(const GeneSet& set);

/// In a config, a key with a dot is one key. What `declarations_node` stores is flat, and there a
/// dot parts two keys unless the gene has a `path`. This gives each its `path`, for
/// `read_declarations`.
Node with_stored_paths(const Node& stored);

}  // namespace brood
