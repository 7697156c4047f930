// The distribution of `ga`: a separable natural evolution strategy with mirrored samples.
//
// A pair of children lies at centre ± σ z, where z is standard normal. With w for each child's
// weight by rank, each number is updated by itself:
//
//     centre ← centre + σ Σ w z
//     σ      ← σ exp(0.2 Σ w z² + 0.02 (drift² - 1))
//
// The drift is the centre's recent movement, as CMA-ES's evolution path is. The textbook has no
// such term, and without it σ shrinks too soon on a noisy slope. The exponential is taken as (2 +
// x) / (2 - x), which gives the same bits on any machine.
#include "evolve/tuner/search/gene_pool.hpp"

#include <cmath>

namespace brood {
namespace {

/// How fast a sigma follows the ranks of near and far mutations, and the centre's drift.
constexpr double sigma_rate = 0.2;
constexpr double drift_rate = 0.02;
/// The share of a drift that is renewed in each generation.
constexpr double drift_renewal = 0.2;

class GenePool final : public SearchDistribution {
 public:
  explicit GenePool(const GeneSpace& space)
      : space_(&space), centre_(space.numbers().size()), sigmas_(centre_), drifts_(centre_) {}

  void reset(const Numbers& centre, const Numbers& sigmas) override {
    std::copy(centre.begin(), centre.end(), centre_.begin());
    std::copy(sigmas.begin(), sigmas.end(), sigmas_.begin());
    std::fill(drifts_.begin(), drifts_.end(), 0);
  }

  [[nodiscard]] std::size_t population(std::size_t scheduled, bool /*noiseless*/,
                                       int /*restarts*/) const override {
    return scheduled;
  }

  // Children come in mirrored pairs, so that the gap between two shows the slope.
  std::vector<Numbers> draw(std::size_t count, Random& random) override {
    mutations_.assign(count / 2, Numbers(centre_.size()));
    std::vector<Numbers> children(count, centre_);
    for (std::size_t pair = 0; pair < mutations_.size(); ++pair) {
      for (std::size_t i = 0; i < centre_.size(); ++i) {
        mutations_[pair][i] = bell_curve(random);
        children[2 * pair][i] += sigmas_[i] * mutations_[pair][i];
        children[2 * pair + 1][i] -= sigmas_[i] * mutations_[pair][i];
      }
    }
    return children;
  }

  void learn(const Ranking& ranking) override {
    const Numbers before = centre_;
    std::vector<Gradient> gradients;
    std::vector<double> weights;
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      const GeneSpace::Number& number = space_->numbers()[i];
      if (number.part == 0) {
        weights = ranking.weights_among(
            [&](const Genome& genome) { return number.gene->active(genome); });
      }
      gradients.push_back(gradient_of(i, weights));
      centre_[i] += sigmas_[i] * gradients[i].slope;
    }
    space_->confine(centre_, sigmas_);
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      if (gradients[i].chance > 0) {
        adapt(i, gradients[i], (centre_[i] - before[i]) / sigmas_[i]);
      }
    }
  }

  [[nodiscard]] Numbers centre() const override { return centre_; }
  [[nodiscard]] Numbers sigmas() const override { return sigmas_; }

  void serialize(Serializer& state) override {
    state("centre", centre_);
    state("sigmas", sigmas_);
    state("drifts", drifts_);
  }

 private:
  /// What a generation tells of one number.
  struct Gradient {
    double slope = 0;           // how far the better children lay from the centre, in sigmas
    double sigma_gradient = 0;  // whether they mutated more than others
    double chance = 0;          // the variance of the slope, were the ranks drawn by lot
  };

  [[nodiscard]] Gradient gradient_of(std::size_t number, const std::vector<double>& weights) const {
    Gradient gradient;
    for (std::size_t pair = 0; pair < mutations_.size(); ++pair) {
      const double mutation = mutations_[pair][number];
      const double gap = weights[2 * pair] - weights[2 * pair + 1];
      gradient.slope += gap * mutation;
      gradient.sigma_gradient += (weights[2 * pair] + weights[2 * pair + 1]) * mutation * mutation;
      gradient.chance += gap * gap;
    }
    return gradient;
  }

  /// A sigma narrows where small mutations do better, and widens while the centre keeps moving one
  /// way. By chance alone, the square of a drift is 1.
  void adapt(std::size_t number, const Gradient& gradient, double moved) {
    double& drift = drifts_[number];
    drift = (1 - drift_renewal) * drift +
            std::sqrt(drift_renewal * (2 - drift_renewal) / gradient.chance) * moved;
    const double growth = std::clamp(
        sigma_rate * gradient.sigma_gradient + drift_rate * std::min(drift * drift - 1, 8.0), -0.5,
        0.5);
    const GeneSpace::Number& axis = space_->numbers()[number];
    sigmas_[number] = std::clamp(sigmas_[number] * (2 + growth) / (2 - growth),
                                 narrowest_sigma(axis, centre_[number]), widest_sigma(axis));
  }

  const GeneSpace* space_;
  Numbers centre_;
  Numbers sigmas_;
  Numbers drifts_;
  std::vector<Numbers> mutations_;  // of each mirrored pair, in sigmas
};

}  // namespace

std::unique_ptr<SearchDistribution> gene_pool(const GeneSpace& space) {
  return std::make_unique<GenePool>(space);
}

}  // namespace brood
