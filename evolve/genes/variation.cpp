#include "evolve/genes/variation.hpp"

#include <algorithm>

#include "evolve/genes/gene_kinds.hpp"

namespace brood {
namespace {

/// How many of a genome's parts a mutation changes, on average.
constexpr std::int32_t changes = 2;

template <class Visit>
void each_free_gene(const GeneSet& set, const Visit& visit) {
  for (const GeneGroup& group : set.groups) {
    for (const Gene& gene : group.genes) {
      if (!gene.pinned) {
        visit(gene, variation_of(gene.kind));
      }
    }
  }
}

}  // namespace

Genome random_genome(const GeneSet& set, Random& random) {
  Genome genome = set.baseline();
  each_free_gene(set, [&](const Gene& gene, const Variation& variation) {
    variation.draw(gene, gene.in(genome), random);
  });
  return genome;
}

Genome crossover(const GeneSet& set, const Genome& mother, const Genome& father, Random& random) {
  Genome child = mother;
  each_free_gene(set, [&](const Gene& gene, const Variation& variation) {
    variation.cross(gene, gene.in(child), gene.in(father), random);
  });
  return child;
}

void mutate(const GeneSet& set, Genome& genome, Random& random) {
  // Each weight of a matrix is a part, and any other gene is one. Genes with no effect are spared.
  const auto parts_of = [before = genome](const Gene& gene) {
    if (!gene.active(before)) {
      return 0;
    }
    return gene.kind == TraitKind::weights ? static_cast<std::int32_t>(gene.size()) : 1;
  };
  std::int32_t parts = 0;
  each_free_gene(set, [&](const Gene& gene, const Variation&) { parts += parts_of(gene); });
  each_free_gene(set, [&](const Gene& gene, const Variation& variation) {
    for (std::int32_t part = 0; part < parts_of(gene); ++part) {
      if (random.below(std::max(parts, 2 * changes)) < changes) {
        variation.mutate(gene, gene.in(genome), random);
      }
    }
  });
}

Genome centre_of(const GeneSet& set, std::span<const Genome> genomes) {
  Genome centre = genomes.front();
  each_free_gene(set, [&](const Gene& gene, const Variation& variation) {
    variation.centre(gene, gene.in(centre), genomes);
  });
  return centre;
}

}  // namespace brood
