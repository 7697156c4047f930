// Genes that the user declares, for a game of their own.
#pragma once

#include "evolve/tuner/space/gene_set.hpp"
#include "support/document/node.hpp"

namespace brood {

inline constexpr std::size_t most_genes = 1000;

/// A table is a group of genes, such as a type of enemy, unless it has a key that declares one.
bool is_gene_group(const Node& setting);

/// Throws InputError if the setting cannot have a value for each of the `levels`.
void expect_family(const std::string& name, const Node& setting, const Names& levels);
/// The settings of one level's gene. Its bounds and its default may be given level by level.
Node setting_on_level(const Names& levels, std::size_t level, Node setting);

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
