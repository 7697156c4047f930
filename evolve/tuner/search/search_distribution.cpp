#include "evolve/tuner/search/search_distribution.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace brood {

// Every rank counts, for the worst tell as much of the slope as the best. The curve favours the top
// a little, since the race has measured it better.
Ranking::Ranking(std::span<const Genome> drawn, std::vector<std::size_t> best_first)
    : genomes(drawn), order(std::move(best_first)), weights(order.size()) {
  const auto count = static_cast<double>(order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const double height = 1 - (2 * static_cast<double>(rank) + 1) / count;
    weights[order[rank]] = height + height * height / 2;
  }
  const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / count;
  double squares = 0;
  for (double& weight : weights) {
    weight -= mean;
    squares += weight * weight;
  }
  for (double& weight : weights) {
    weight /= std::sqrt(squares * count);
  }
}

// The sum of four even draws.
double bell_curve(Random& random) {
  const std::uint64_t bits = random.bits();
  const std::uint64_t sum =
      (bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48);
  return (static_cast<double>(sum) / 0xFFFF - 2) * std::numbers::sqrt3;
}

}  // namespace brood
