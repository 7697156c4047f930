#include "evolve/tuner/space/allowance.hpp"

#include <algorithm>

namespace brood {
namespace {

/// Moves a gene by one grid step up or down, and returns the change in its points. On a log scale
/// the next grid index may have the same value, so it moves by steps.
std::int32_t move(const Gene& gene, Genome& genome, std::int32_t way) {
  std::int32_t& value = genome[gene.offset];
  const std::int32_t before = gene.points(value);
  value = gene.knots.empty() ? gene.value_at(gene.nearest_grid_index(value) + way)
                             : gene.neighbour(value, way);
  return gene.points(value) - before;
}

std::int32_t spare_points(const Gene& gene, const Genome& genome) {
  return gene.pinned ? 0 : gene.points(genome[gene.offset]) - gene.points(gene.range.min);
}

void fit(const GeneGroup& group, Genome& genome, Random& random) {
  std::vector<const Gene*> costly;
  std::int32_t spare = 0;
  for (const Gene& gene : group.genes) {
    if (spare_points(gene, genome) > 0) {
      costly.push_back(&gene);
      spare += spare_points(gene, genome);
    }
  }
  for (std::int32_t excess = group.points(genome) - group.allowance; excess > 0 && spare > 0;) {
    std::int32_t ticket = random.below(spare);
    const Gene* giver = *std::find_if(costly.begin(), costly.end(), [&](const Gene* gene) {
      return (ticket -= spare_points(*gene, genome)) < 0;
    });
    const std::int32_t change = move(*giver, genome, -1);
    excess += change;
    spare += change;
  }
}

}  // namespace

void fit_allowance(const GeneSet& set, Genome& genome, Random& random) {
  for (const GeneGroup& group : set.groups) {
    fit(group, genome, random);
  }
}

void spend_allowance(const GeneGroup& group, const std::vector<const Gene*>& movable,
                     Genome& genome) {
  // Moves each gene by a grid step in turn, for as long as any move is `wanted`.
  const auto settle = [&](std::int32_t way, const auto& wanted) {
    for (Genome before; before != genome;) {
      before = genome;
      for (const Gene* gene : movable) {
        Genome moved = genome;
        move(*gene, moved, way);
        genome = wanted(group.points(genome), group.points(moved)) ? moved : genome;
      }
    }
  };
  // A small excess is taken from cheap traits; a dear one gives way only if they cannot.
  settle(-1, [&](std::int32_t, std::int32_t after) { return after >= group.allowance; });
  settle(-1, [&](std::int32_t before, std::int32_t) { return before > group.allowance; });
  settle(1, [&](std::int32_t, std::int32_t after) { return after <= group.allowance; });
}

}  // namespace brood
