// What the evolution strategies share: weights for the children of a generation, and their draws.
#pragma once

#include <span>
#include <vector>

#include "evolve/tuner/search/indices.hpp"
#include "evolve/tuner/space/gene_space.hpp"

namespace brood {

using Numbers = std::vector<double>;

/// For each of so many ranks, the best first. They sum to 0, and their squares to 1 / `count`.
std::vector<double> rank_weights(std::size_t count);

/// A generation that has played.
struct Ranking {
  std::span<const Genome> genomes;  // as they were drawn
  Indices order;                    // of those, the best first, if they were raced
  /// For each genome, how much more than the average it passes on. They sum to 0.
  std::vector<double> weights;

  /// With weights by rank.
  static Ranking of(std::span<const Genome> drawn, Indices best_first);
  /// The weights for a part that only some genomes use: theirs sum to 0, and the rest have none.
  template <class Uses>
  [[nodiscard]] std::vector<double> weights_among(const Uses& uses) const {
    std::vector<double> among(weights.size());
    double sum = 0;
    double users = 0;
    for (std::size_t i = 0; i < among.size(); ++i) {
      sum += uses(genomes[i]) ? weights[i] : 0;
      users += uses(genomes[i]) ? 1 : 0;
    }
    for (std::size_t i = 0; i < among.size(); ++i) {
      among[i] = uses(genomes[i]) ? weights[i] - sum / users : 0;
    }
    return among;
  }
};

/// A sigma is never so narrow that a number stops trying its neighbours, or so wide that most
/// draws fall outside its range.
inline double narrowest_sigma(const GeneSpace::Number& number, double centre) {
  return 0.3 * number.step_near(centre);
}
inline double widest_sigma(const GeneSpace::Number& number) { return 0.4 + 0.1 * number.grid_step; }

/// Nearly normal, with a variance of 1, and the same from any compiler.
double bell_curve(Random& random);

}  // namespace brood
