// The seam between a breeding search and the way that it draws numbers and learns from their ranks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "evolve/tuner/search/search.hpp"
#include "evolve/tuner/space/gene_space.hpp"

namespace brood {

using Numbers = std::vector<double>;

/// A generation that has been raced.
struct Ranking {
  std::span<const Genome> genomes;  // as they were drawn
  std::vector<std::size_t> order;   // of those, the best first
  /// For each genome, how much more than the average it passes on. They sum to 0.
  std::vector<double> weights;

  Ranking(std::span<const Genome> drawn, std::vector<std::size_t> best_first);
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

/// The distribution from which a search draws numbers: a centre, and a step size, sigma, for each.
class SearchDistribution {
 public:
  virtual ~SearchDistribution() = default;

  /// Forgets all that it has learnt.
  virtual void reset(const Numbers& centre, const Numbers& sigmas) = 0;

  /// How many to draw, given what the sampling schedule asks for. An even number.
  [[nodiscard]] virtual std::size_t population(std::size_t scheduled, bool noiseless,
                                               int restarts) const = 0;
  virtual std::vector<Numbers> draw(std::size_t count, Random& random) = 0;
  /// Of the last draw.
  virtual void learn(const Ranking& ranking) = 0;

  [[nodiscard]] virtual Numbers centre() const = 0;
  [[nodiscard]] virtual Numbers sigmas() const = 0;

  virtual void serialize(Serializer& state) = 0;
};

}  // namespace brood
