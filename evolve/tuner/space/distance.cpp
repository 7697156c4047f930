#include "evolve/tuner/space/distance.hpp"

#include <algorithm>
#include <cstdlib>

namespace brood {
namespace {

double cost_of_moving(double share) { return share * share + share / 5; }

double part_distance(const Gene& gene, std::int32_t from, std::int32_t to) {
  if (gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern) {
    return cost_of_moving(0.5) / static_cast<double>(gene.size());
  }
  const double grid_steps = std::abs(gene.nearest_grid_index(to) - gene.nearest_grid_index(from));
  return cost_of_moving(grid_steps / std::max(gene.last_grid_index(), 1));
}

}  // namespace

double distance_from_baseline(const GeneSet& set, const Genome& genome) {
  double sum = 0;
  for (const GeneGroup& group : set.groups) {
    for (const Gene& gene : group.genes) {
      for (std::size_t part = 0; part < gene.size() && gene.active(genome); ++part) {
        const std::int32_t value = gene.in(genome)[part];
        sum += value != gene.baseline[part] ? part_distance(gene, gene.baseline[part], value) : 0;
      }
    }
  }
  return sum;
}

}  // namespace brood
