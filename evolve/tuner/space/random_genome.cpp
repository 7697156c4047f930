#include "evolve/tuner/space/random_genome.hpp"

#include <algorithm>
#include <numeric>

#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

/// The total, cut at random places.
void draw_table(const Gene& gene, std::span<std::int32_t> own, Random& random) {
  for (std::int32_t& cut : own) {
    cut = random.between(0, gene.range.max);
  }
  own.back() = gene.range.max;
  std::sort(own.begin(), own.end());
  std::adjacent_difference(own.begin(), own.end(), own.begin());
}

void draw_pattern(const Gene& gene, std::span<std::int32_t> own, Random& random) {
  std::fill(own.begin(), own.end(), 0);
  const std::size_t steps = 1 + random.below(static_cast<std::int32_t>(own.size()));
  for (std::int32_t& step : own.first(steps)) {
    step = random.between(1, gene.range.max);
  }
}

void draw_numbers(const Gene& gene, std::span<std::int32_t> own, Random& random) {
  for (std::int32_t& value : own) {
    value = gene.value_at(random.between(0, gene.last_grid_index()));
  }
}

}  // namespace

Genome random_genome(const GeneSet& set, Random& random) {
  Genome genome = set.baseline();
  for (const Gene* gene : set.all()) {
    if (gene->pinned) {
      continue;
    }
    if (gene->kind == TraitKind::table) {
      draw_table(*gene, gene->in(genome), random);
    } else if (gene->kind == TraitKind::pattern) {
      draw_pattern(*gene, gene->in(genome), random);
    } else {
      draw_numbers(*gene, gene->in(genome), random);
    }
  }
  repair(set, genome, random);
  return genome;
}

}  // namespace brood
