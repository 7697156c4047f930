// Keeping marked genes in order from rung to rung of a ladder.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// The values that one rung's ordered genes may take, between those of its neighbours.
class GeneBounds {
 public:
  struct Span {
    std::size_t offset = 0;  // of a gene
    std::int32_t min = 0;
    std::int32_t max = 0;
  };

  /// These bound no gene.
  GeneBounds() = default;
  /// For one `rung`, given each rung's best genome. Where the two neighbours are out of order, the
  /// earlier one counts.
  GeneBounds(const GeneSet& genes, std::span<const Genome> leaders, std::size_t rung);

  /// Bounds that reach a little past the neighbours, so that this rung can push them along.
  [[nodiscard]] GeneBounds relaxed() const;

  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }

  /// Moves a genome within the bounds, and has its other genes pay the points for that. Gives
  /// nothing if they cannot.
  [[nodiscard]] std::optional<Genome> admit(Genome genome) const;

 private:
  GeneSet genes_;  // with the ordered ones pinned
  std::vector<Span> spans_;
  std::vector<Span> relaxed_spans_;
};

/// Moves the ordered genes of the other rungs as little as will put them in order with this one.
void make_way_for(const GeneSet& genes, std::span<Genome> leaders, std::size_t rung);

}  // namespace brood
