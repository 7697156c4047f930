#include "evolve/tuner/search/categorical.hpp"

#include <numeric>

namespace brood {
namespace {

/// The share that is always spread evenly, so that no option dies out.
constexpr double mutated_share = 0.08;

}  // namespace

Categorical::Categorical(const GeneSpace& space) : space_(&space) {
  for (const GeneSpace::Choice& choice : space.choices()) {
    shares_.emplace_back(choice.options);
  }
}

void Categorical::favour(const std::vector<std::int32_t>& chosen, double share) {
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    const double rest = chosen[i] < 0 ? 1 : 1 - share;
    std::fill(shares_[i].begin(), shares_[i].end(), rest / space_->choices()[i].options);
    if (chosen[i] >= 0) {
      shares_[i][chosen[i]] += share;
    }
  }
}

std::vector<std::int32_t> Categorical::draw(Random& random) const {
  std::vector<std::int32_t> drawn(shares_.size());
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    double ticket = static_cast<double>(random.bits() >> 32) * 0x1p-32;
    while (drawn[i] + 1 < std::ssize(shares_[i]) && ticket >= shares_[i][drawn[i]]) {
      ticket -= shares_[i][drawn[i]++];
    }
  }
  return drawn;
}

std::vector<std::int32_t> Categorical::likeliest() const {
  std::vector<std::int32_t> options;
  options.reserve(shares_.size());
  for (const std::vector<double>& shares : shares_) {
    options.push_back(
        static_cast<std::int32_t>(std::max_element(shares.begin(), shares.end()) - shares.begin()));
  }
  return options;
}

void Categorical::learn(const Ranking& ranking, double rate) {
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    const GeneSpace::Choice& choice = space_->choices()[i];
    std::vector<double>& shares = shares_[i];
    const std::vector<double> weights =
        ranking.weights_among([&](const Genome& genome) { return choice.active(genome); });
    for (std::size_t child = 0; child < weights.size(); ++child) {
      if (weights[child] != 0) {
        shares[choice.option_in(ranking.genomes[child])] += rate * weights[child];
      }
    }
    for (double& share : shares) {
      share = std::max(share, mutated_share / choice.options);
    }
    const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) {
      share /= whole;
    }
  }
}

void Categorical::serialize(Serializer& state) {
  state("shares", shares_);
  Serializer::expect(shares_.size() == space_->choices().size());
}

}  // namespace brood
