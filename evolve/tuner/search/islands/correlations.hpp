// How an island's mutations go together, which lets it follow a ridge that lies along no axis.
//
// It is the covariance matrix adaptation of CMA-ES, with the sigmas kept apart. With y for a pair's
// mutation, w for the sum of its two weights, and p for the evolution path:
//
//     C ← (1 - c₁) C + c₁ p pᵀ + r cμ Σ w y yᵀ
//
// The reliability r slows it under noise, which also lets old correlations fade. C is kept as its
// Cholesky factor with rows of length 1, which takes only square roots and so gives the same bits
// on any machine.
#pragma once

#include "evolve/tuner/search/indices.hpp"
#include "evolve/tuner/search/ranking.hpp"
#include "evolve/tuner/search/serializer.hpp"

namespace brood {

class Correlations {
 public:
  /// At first there are none.
  explicit Correlations(const GeneSpace& space);

  /// Of standard normal deviates, one for each number of the space.
  [[nodiscard]] Numbers correlated(Numbers deviates) const;
  /// There are two `weights` for each of the `mutations`.
  void learn(const std::vector<Numbers>& mutations, const std::vector<double>& weights,
             const Numbers& path, double reliability);

  void serialize(Serializer& state) {
    state("root", root_);
    Serializer::expect(root_.size() == numbers_.size());
  }

 private:
  void factor(const std::vector<Numbers>& covariance);

  Indices numbers_;            // that take part
  std::vector<Numbers> root_;  // a lower triangle, row by row
};

}  // namespace brood
