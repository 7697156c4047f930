#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "evolve/tuner/space/gene.hpp"

namespace brood {

/// One value of a gene, which can be changed while the genome stays valid.
struct Component {
  const Gene* gene = nullptr;
  std::size_t part = 0;

  [[nodiscard]] std::int32_t in(const Genome& genome) const { return gene->in(genome)[part]; }
  [[nodiscard]] std::int32_t grid_index_in(const Genome& genome) const {
    return gene->nearest_grid_index(in(genome));
  }
  /// Empty unless it is an entry of a table.
  [[nodiscard]] std::string label() const {
    return gene->kind == TraitKind::table ? gene->labels[part] : "";
  }
  /// Such as "speed" or "moods.attack".
  [[nodiscard]] std::string name() const {
    return gene->name + (label().empty() ? "" : "." + label());
  }

  /// The other entries of a table give way in proportion, or alike if they were all 0. A pattern's
  /// grid index 0 ends it there, and takes off what follows.
  [[nodiscard]] Genome set_to(Genome genome, std::int64_t grid_index) const;
  /// So many grid steps on. A choice or a pattern's letter goes round; only the last letter can be
  /// taken off.
  [[nodiscard]] Genome moved_by(const Genome& genome, int grid_steps) const;

  friend bool operator==(Component, Component) = default;
};

}  // namespace brood
