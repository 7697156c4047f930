// Changing a personality by hand, one value at a time, so that it stays valid.
#pragma once

#include <cstddef>
#include <cstdint>

#include "evolve/genes/gene.hpp"

namespace brood::viewer {

/// One value of a trait.
struct Dial {
  const Gene* gene = nullptr;
  std::size_t part = 0;

  [[nodiscard]] std::int32_t in(const Genome& genome) const { return gene->in(genome)[part]; }

  friend bool operator==(Dial, Dial) = default;
};

/// With the dial at a rung of its range. The other entries of a table give way in proportion. A
/// pattern's rung 0 ends it there, and takes off what follows.
Genome turned_to(Genome genome, Dial dial, std::int64_t rung);

/// So many rungs on. A choice or a pattern's letter goes round; only the last letter can be taken
/// off.
Genome turned_by(const Genome& genome, Dial dial, int rungs);

}  // namespace brood::viewer
