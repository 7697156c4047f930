#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "evolve/genes/gene.hpp"

namespace brood {

/// One value of a gene, which can be turned while the genome stays valid.
struct Dial {
  const Gene* gene = nullptr;
  std::size_t part = 0;

  [[nodiscard]] std::int32_t in(const Genome& genome) const { return gene->in(genome)[part]; }
  [[nodiscard]] std::int32_t rung_in(const Genome& genome) const {
    return gene->nearest_rung(in(genome));
  }
  /// Empty unless it is an entry of a table.
  [[nodiscard]] std::string label() const {
    return gene->kind == TraitKind::table ? gene->labels[part] : "";
  }

  /// The other entries of a table give way in proportion, or alike if they were all 0. A pattern's
  /// rung 0 ends it there, and takes off what follows.
  [[nodiscard]] Genome turned_to(Genome genome, std::int64_t rung) const;
  /// So many rungs on. A choice or a pattern's letter goes round; only the last letter can be taken
  /// off.
  [[nodiscard]] Genome turned_by(const Genome& genome, int rungs) const;

  friend bool operator==(Dial, Dial) = default;
};

}  // namespace brood
