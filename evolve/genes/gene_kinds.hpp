#pragma once

#include <cstdint>
#include <span>

#include "brood/random.hpp"
#include "evolve/genes/gene.hpp"

namespace brood {

/// How one kind of gene varies. Each function rewrites the gene's `own` values.
struct Variation {
  using Own = std::span<std::int32_t>;

  void (*draw)(const Gene& gene, Own own, Random& random);
  void (*cross)(const Gene& gene, Own own, std::span<const std::int32_t> other, Random& random);
  void (*mutate)(const Gene& gene, Own own, Random& random);
  void (*centre)(const Gene& gene, Own own, std::span<const Genome> genomes);
};

const Variation& variation_of(TraitKind kind);

}  // namespace brood
