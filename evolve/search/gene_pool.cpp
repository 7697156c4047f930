#include "evolve/search/gene_pool.hpp"

#include <cmath>

namespace brood {
namespace {

/// How fast a spread follows the ranks of near and far mutations, and the centre's drift.
constexpr double spread_rate = 0.2;
constexpr double drift_rate = 0.02;
/// The share of a drift that is renewed in each generation.
constexpr double drift_renewal = 0.2;

class GenePool final : public Cloud {
 public:
  explicit GenePool(const GeneSpace& space)
      : space_(&space), centre_(space.numbers().size()), spreads_(centre_), drifts_(centre_) {}

  void gather(const Numbers& centre, const Numbers& spreads) override {
    std::copy(centre.begin(), centre.end(), centre_.begin());
    std::copy(spreads.begin(), spreads.end(), spreads_.begin());
    std::fill(drifts_.begin(), drifts_.end(), 0);
  }

  [[nodiscard]] std::size_t field(std::size_t paced, bool /*noiseless*/,
                                  int /*restarts*/) const override {
    return paced;
  }

  // Children come as twins with opposite mutations, so that the gap between two shows the slope.
  std::vector<Numbers> draw(std::size_t count, Random& random) override {
    mutations_.assign(count / 2, Numbers(centre_.size()));
    std::vector<Numbers> children(count, centre_);
    for (std::size_t twins = 0; twins < mutations_.size(); ++twins) {
      for (std::size_t i = 0; i < centre_.size(); ++i) {
        mutations_[twins][i] = bell_curve(random);
        children[2 * twins][i] += spreads_[i] * mutations_[twins][i];
        children[2 * twins + 1][i] -= spreads_[i] * mutations_[twins][i];
      }
    }
    return children;
  }

  void learn(const Ranking& ranking) override {
    const Numbers before = centre_;
    std::vector<Finding> findings;
    std::vector<double> weights;
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      const GeneSpace::Number& number = space_->numbers()[i];
      if (number.part == 0) {
        weights = ranking.weights_among(
            [&](const Genome& genome) { return number.gene->active(genome); });
      }
      findings.push_back(finding_of(i, weights));
      centre_[i] += spreads_[i] * findings[i].slope;
    }
    space_->confine(centre_, spreads_);
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      if (findings[i].chance > 0) {
        adapt(i, findings[i], (centre_[i] - before[i]) / spreads_[i]);
      }
    }
  }

  [[nodiscard]] Numbers centre() const override { return centre_; }
  std::span<double> movable_centre() override { return centre_; }
  [[nodiscard]] Numbers spreads() const override { return spreads_; }

  void join(StateParts& parts) override {
    parts.add(centre_);
    parts.add(spreads_);
    parts.add(drifts_);
  }

 private:
  /// What a generation tells of one number.
  struct Finding {
    double slope = 0;     // how far the better children lay from the centre, in spreads
    double boldness = 0;  // whether they mutated more than others
    double chance = 0;    // the variance of the slope, were the ranks drawn by lot
  };

  [[nodiscard]] Finding finding_of(std::size_t number, const std::vector<double>& weights) const {
    Finding finding;
    for (std::size_t twins = 0; twins < mutations_.size(); ++twins) {
      const double mutation = mutations_[twins][number];
      const double gap = weights[2 * twins] - weights[2 * twins + 1];
      finding.slope += gap * mutation;
      finding.boldness += (weights[2 * twins] + weights[2 * twins + 1]) * mutation * mutation;
      finding.chance += gap * gap;
    }
    return finding;
  }

  /// A spread narrows where small mutations do better, and widens while the centre keeps moving one
  /// way. By chance alone, the square of a drift is 1.
  void adapt(std::size_t number, const Finding& finding, double moved) {
    double& drift = drifts_[number];
    drift = (1 - drift_renewal) * drift +
            std::sqrt(drift_renewal * (2 - drift_renewal) / finding.chance) * moved;
    const double growth = std::clamp(
        spread_rate * finding.boldness + drift_rate * std::min(drift * drift - 1, 8.0), -0.5, 0.5);
    const GeneSpace::Number& axis = space_->numbers()[number];
    spreads_[number] = std::clamp(spreads_[number] * (2 + growth) / (2 - growth),
                                  narrowest_spread(axis, centre_[number]), widest_spread(axis));
  }

  const GeneSpace* space_;
  Numbers centre_;
  Numbers spreads_;
  Numbers drifts_;
  std::vector<Numbers> mutations_;  // of each pair of twins, in spreads
};

}  // namespace

std::unique_ptr<Cloud> gene_pool(const GeneSpace& space) {
  return std::make_unique<GenePool>(space);
}

}  // namespace brood
