// A champion with one gene changed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "evolve/genes/gene.hpp"

namespace brood {

/// A number, or one entry of a table, whose others then make up the sum in their old proportions.
struct Dial {
  const Gene* gene = nullptr;
  std::size_t part = 0;

  [[nodiscard]] std::int32_t rung_in(const Genome& genome) const {
    return gene->nearest_rung(gene->in(genome)[part]);
  }
  [[nodiscard]] Genome turned(Genome genome, std::int32_t rung) const;
  /// Empty unless it is an entry.
  [[nodiscard]] std::string label() const {
    return gene->kind == TraitKind::table ? gene->labels[part] : "";
  }
};

std::vector<Dial> dials_of(const Gene& gene);

struct Variant {
  std::string label;
  Genome genome;
};

/// For a gene with no dials: each other choice, two patterns a step away, or all of a matrix nudged
/// by a tenth of its range in two opposite ways.
std::vector<Variant> neighbours_of(const Gene& gene, const Genome& genome);

}  // namespace brood
