// Breeding in the world: while the game runs, a dead creature is reborn from the mixed and mutated
// genes of two survivors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "brood/random.hpp"

namespace brood {

/// Each runs from 0 to 100, and means whatever the game makes it mean.
template <std::size_t Count>
using Genes = std::array<std::int32_t, Count>;

template <std::size_t Count>
struct Survivor {
  Genes<Count> genes{};
  std::int32_t fitness = 0;
};

struct Breeding {
  std::int32_t rivals =
      3;  // a parent is the fittest of this many, drawn at random; 1 is no selection
  std::int32_t mutation_chance = 30;  // % for each gene
  std::int32_t mutation_size = 10;    // the most that a gene moves

  /// The place of one parent among `survivors`, which must not be empty.
  template <std::size_t Count>
  constexpr std::size_t parent(std::span<const Survivor<Count>> survivors, Random& random) const {
    const auto count = static_cast<std::int32_t>(survivors.size());
    std::size_t best = random.below(count);
    for (std::int32_t i = 1; i < rivals; ++i) {
      const std::size_t rival = random.below(count);
      best = survivors[rival].fitness > survivors[best].fitness ? rival : best;
    }
    return best;
  }

  /// Each gene comes from one parent or the other, and may then mutate.
  template <std::size_t Count>
  constexpr Genes<Count> child(const Genes<Count>& mother, const Genes<Count>& father,
                               Random& random) const {
    Genes<Count> genes{};
    for (std::size_t i = 0; i < Count; ++i) {
      std::int32_t gene = random.chance(50) ? mother[i] : father[i];
      if (random.chance(mutation_chance)) {
        gene += random.between(-mutation_size, mutation_size);
      }
      gene = gene < 0 ? 0 : gene;
      genes[i] = gene > 100 ? 100 : gene;
    }
    return genes;
  }
};

}  // namespace brood
