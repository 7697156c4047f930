// A categorical distribution for each choice, learnt as in population-based incremental learning:
//
//     share of an option ← share + rate × Σ (the weights of the children that have it)
//
// A floor under every share stands in for mutation, so that no option dies out.
#pragma once

#include <cstdint>
#include <vector>

#include "evolve/tuner/search/ranking.hpp"
#include "evolve/tuner/search/serializer.hpp"

namespace brood {

/// For each choice of a space, the share of the population that carries each option.
class Categorical {
 public:
  /// `space` must outlive it.
  explicit Categorical(const GeneSpace& space);

  /// Gives `share` to the options `chosen`, and spreads the rest evenly.
  void favour(const std::vector<std::int32_t>& chosen, double share);

  [[nodiscard]] std::vector<std::int32_t> draw(Random& random) const;
  [[nodiscard]] std::vector<std::int32_t> likeliest() const;
  void learn(const Ranking& ranking, double rate);

  void serialize(Serializer& state);

 private:
  const GeneSpace* space_;
  std::vector<std::vector<double>> shares_;
};

}  // namespace brood
