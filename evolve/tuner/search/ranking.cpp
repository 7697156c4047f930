#include "evolve/tuner/search/ranking.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace brood {

// Every rank counts, for the worst tell as much of the slope as the best. The curve favours the top
// a little.
std::vector<double> rank_weights(std::size_t count) {
  const auto size = static_cast<double>(count);
  std::vector<double> weights(count);
  for (std::size_t rank = 0; rank < count; ++rank) {
    const double height = 1 - (2 * static_cast<double>(rank) + 1) / size;
    weights[rank] = height + height * height / 2;
  }
  const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / size;
  double squares = 0;
  for (double& weight : weights) {
    weight -= mean;
    squares += weight * weight;
  }
  for (double& weight : weights) {
    weight /= std::sqrt(squares * size);
  }
  return weights;
}

Ranking Ranking::of(std::span<const Genome> drawn, Indices best_first) {
  const std::vector<double> by_rank = rank_weights(drawn.size());
  Ranking ranking{drawn, std::move(best_first), by_rank};
  for (std::size_t rank = 0; rank < by_rank.size(); ++rank) {
    ranking.weights[ranking.order[rank]] = by_rank[rank];
  }
  return ranking;
}

// The sum of four even draws.
double bell_curve(Random& random) {
  const std::uint64_t bits = random.bits();
  const std::uint64_t sum =
      (bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48);
  return (static_cast<double>(sum) / 0xFFFF - 2) * std::numbers::sqrt3;
}

}  // namespace brood
