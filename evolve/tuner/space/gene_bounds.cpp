#include "evolve/tuner/space/gene_bounds.hpp"

#include <algorithm>

#include "evolve/tuner/space/allowance.hpp"

namespace brood {
namespace {

/// A bounds that gives does so by one part in so many of a range.
constexpr std::int32_t give_parts = 30;

}  // namespace

GeneBounds::GeneBounds(const GeneSet& genes, std::span<const Genome> held, std::size_t rung,
                       bool give) {
  for (const Gene* gene : genes.ordered()) {
    const bool rising = gene->trend == Gene::Trend::rising;
    const std::int32_t grid_steps = std::max(gene->last_grid_index() / give_parts, 1);
    const auto limit = [&](std::size_t other, bool above) {
      if (other >= held.size()) {
        return above ? gene->range.max : gene->range.min;
      }
      const std::int32_t value = held[other][gene->offset];
      return give ? gene->value_at(gene->nearest_grid_index(value) +
                                   (above ? grid_steps : -grid_steps))
                  : value;
    };
    const std::int32_t earlier = limit(rung - 1, !rising);
    const std::int32_t later = limit(rung + 1, rising);
    spans_.push_back(rising ? Span{gene->offset, earlier, std::max(earlier, later)}
                            : Span{gene->offset, std::min(earlier, later), earlier});
  }
  genes_ = spans_.empty() ? GeneSet{} : genes;
  for (GeneGroup& group : genes_.groups) {
    for (Gene& gene : group.genes) {
      gene.pinned = gene.pinned || gene.trend;
    }
  }
}

std::optional<Genome> GeneBounds::admit(Genome genome) const {
  for (const auto& [offset, min, max] : spans_) {
    genome[offset] = std::clamp(genome[offset], min, max);
  }
  Random random;
  fit_allowance(genes_, genome, random);
  const auto over = [&](const GeneGroup& group) { return group.points(genome) > group.allowance; };
  return std::any_of(genes_.groups.begin(), genes_.groups.end(), over) ? std::nullopt
                                                                       : std::optional(genome);
}

void make_way_for(const GeneSet& genes, std::span<Genome> held, std::size_t rung) {
  for (const Gene* gene : genes.ordered()) {
    const std::int32_t own = held[rung][gene->offset];
    for (std::size_t other = 0; other < held.size(); ++other) {
      std::int32_t& value = held[other][gene->offset];
      const bool above = (other > rung) == (gene->trend == Gene::Trend::rising);
      value = above ? std::max(value, own) : std::min(value, own);
    }
  }
}

}  // namespace brood
