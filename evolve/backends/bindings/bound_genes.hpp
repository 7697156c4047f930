#pragma once

#include "evolve/backends/bindings/bindings.hpp"

namespace brood {

struct BoundGenes {
  Node declarations;  // in which each setting with a file has become ordinary genes
  Bindings bindings;
};

/// Reads the files that a config's `genes` name. `{level}` and `{rung}` stand for each of those.
BoundGenes bind_genes(const Node& genes, const DataAccess& access, const Names& levels,
                      const Names& rungs, Names& notes);

}  // namespace brood
