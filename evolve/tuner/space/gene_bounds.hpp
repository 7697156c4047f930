// Keeping marked genes in order from rung to rung of a ladder.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// The values that one rung's marked genes may take, between those of its neighbours.
class GeneBounds {
 public:
  struct Span {
    std::size_t offset = 0;  // of a gene
    std::int32_t min = 0;
    std::int32_t max = 0;
  };

  /// It holds nothing in.
  GeneBounds() = default;
  /// Round a `rung` of those whose genomes are `held`. With `give`, it lies a little beyond them.
  /// Where the neighbours are out of order, the earlier one counts.
  GeneBounds(const GeneSet& genes, std::span<const Genome> held, std::size_t rung, bool give);

  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }

  /// The genome within it, whose other genes pay for the change. Nothing if they cannot.
  [[nodiscard]] std::optional<Genome> admit(Genome genome) const;

 private:
  GeneSet genes_;  // with the marked ones pinned
  std::vector<Span> spans_;
};

/// Moves the marked genes of the other rungs as little as will put them in order with this one.
void make_way_for(const GeneSet& genes, std::span<Genome> held, std::size_t rung);

}  // namespace brood
