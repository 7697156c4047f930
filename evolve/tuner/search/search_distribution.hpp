// The way that CMA-ES draws numbers and learns from their ranks, which keeps Eigen out of headers.
#pragma once

#include "evolve/tuner/search/ranking.hpp"
#include "evolve/tuner/search/serializer.hpp"

namespace brood {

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
