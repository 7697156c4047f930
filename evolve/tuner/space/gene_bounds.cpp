#include "evolve/tuner/space/gene_bounds.hpp"

#include <algorithm>

#include "evolve/tuner/space/allowance.hpp"

namespace brood {
namespace {

/// Relaxed bounds reach past a neighbour by one part in so many of the gene's range.
constexpr std::int32_t relaxed_parts = 30;

GeneBounds::Span span_between(const Gene& gene, std::span<const Genome> leaders, std::size_t rung,
                              bool relaxed) {
  const bool rising = gene.trend == Gene::Trend::rising;
  const std::int32_t slack = std::max(gene.last_grid_index() / relaxed_parts, 1);
  const auto limit = [&](std::size_t other, bool above) {
    if (other >= leaders.size()) {
      return above ? gene.range.max : gene.range.min;
    }
    const std::int32_t value = leaders[other][gene.offset];
    return relaxed ? gene.value_at(gene.nearest_grid_index(value) + (above ? slack : -slack))
                   : value;
  };
  const std::int32_t earlier = limit(rung - 1, !rising);
  const std::int32_t later = limit(rung + 1, rising);
  return {gene.offset, rising ? earlier : std::min(earlier, later),
          rising ? std::max(earlier, later) : earlier};
}

}  // namespace

GeneBounds::GeneBounds(const GeneSet& genes, std::span<const Genome> leaders, std::size_t rung) {
  for (const Gene* gene : genes.ordered()) {
    spans_.push_back(span_between(*gene, leaders, rung, false));
    relaxed_spans_.push_back(span_between(*gene, leaders, rung, true));
  }
  genes_ = spans_.empty() ? GeneSet{} : genes;
  for (GeneGroup& group : genes_.groups) {
    for (Gene& gene : group.genes) {
      gene.pinned = gene.pinned || gene.trend;
    }
  }
}

GeneBounds GeneBounds::relaxed() const {
  GeneBounds wider = *this;
  wider.spans_ = relaxed_spans_;
  return wider;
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

void make_way_for(const GeneSet& genes, std::span<Genome> leaders, std::size_t rung) {
  for (const Gene* gene : genes.ordered()) {
    const std::int32_t own = leaders[rung][gene->offset];
    for (std::size_t other = 0; other < leaders.size(); ++other) {
      std::int32_t& value = leaders[other][gene->offset];
      const bool above = (other > rung) == (gene->trend == Gene::Trend::rising);
      value = above ? std::max(value, own) : std::min(value, own);
    }
  }
}

}  // namespace brood
