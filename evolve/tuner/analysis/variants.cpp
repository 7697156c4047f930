#include "evolve/tuner/analysis/variants.hpp"

#include <algorithm>

#include "brood/random.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

std::vector<Genome> other_choices(const Gene& gene, Genome genome) {
  std::vector<Genome> others;
  for (genome[gene.offset] = 0; genome[gene.offset] <= gene.range.max; ++genome[gene.offset]) {
    others.push_back(genome);
  }
  return others;
}

std::vector<Genome> other_patterns(const Gene& gene, const Genome& genome) {
  std::vector<Genome> others(2, genome);
  gene.in(others[0])[0] = genome[gene.offset] % gene.range.max + 1;
  const std::span<std::int32_t> steps = gene.in(others[1]);
  const auto end = std::find(steps.begin(), steps.end(), 0);
  if (end - steps.begin() > 1) {
    end[-1] = 0;
  }
  return others;
}

Genome nudged(const Gene& gene, Genome genome, std::int32_t grid_steps) {
  Random random(gene.offset, 0);
  for (std::int32_t& weight : gene.in(genome)) {
    weight = gene.value_at(gene.nearest_grid_index(weight) +
                           (random.chance(50) ? grid_steps : -grid_steps));
  }
  return genome;
}

}  // namespace

std::vector<Component> components_of(const Gene& gene) {
  std::vector<Component> components;
  while ((gene.one_number() || gene.kind == TraitKind::table) && components.size() < gene.size()) {
    components.push_back({&gene, components.size()});
  }
  return components;
}

std::vector<Variant> neighbours_of(const Gene& gene, const Genome& genome) {
  std::vector<Variant> variants;
  if (gene.kind == TraitKind::weights) {
    const std::int32_t tenth = std::max(gene.last_grid_index() / 10, 1);
    variants = {{"nudged", nudged(gene, genome, tenth)},
                {"nudged back", nudged(gene, genome, -tenth)}};
  } else if (gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern) {
    for (const Genome& other : gene.kind == TraitKind::choice ? other_choices(gene, genome)
                                                              : other_patterns(gene, genome)) {
      variants.push_back({values_text(gene, gene.in(other)), other});
    }
  }
  std::erase_if(variants, [&](const Variant& variant) { return variant.genome == genome; });
  return variants;
}

}  // namespace brood
