#include "evolve/tuner/search/islands/fitness_shaping.hpp"

#include "evolve/tuner/search/ranking.hpp"

namespace brood {
namespace {

/// Blocks are lined up by their medians, since one outlier would shift a mean. Equals share alike.
std::vector<double> weights_by_rank(const BlockScores& scores) {
  std::vector<double> leads = scores.leads;
  for (std::size_t first = 0; first < leads.size(); first += scores.block) {
    const std::span<double> block = std::span(leads).subspan(first, scores.block);
    const double median = median_of(block);
    for (double& lead : block) {
      lead -= median;
    }
  }
  const Indices order = highest_first(leads);
  const std::vector<double> by_rank = rank_weights(order.size());
  std::vector<double> weights(order.size());
  for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
    double sum = 0;
    for (; end < order.size() && leads[order[end]] == leads[order[first]]; ++end) {
      sum += by_rank[end];
    }
    for (std::size_t rank = first; rank < end; ++rank) {
      weights[order[rank]] = sum / static_cast<double>(end - first);
    }
  }
  return weights;
}

}  // namespace

void FitnessShaping::learn(const BlockScores& scores, double age, double rare_square) {
  rare_square_ = rare_square;
  residuals_.add(scores.residuals, 1 - 1 / (2 + 0.3 * age));
  scenarios_matter_ = scenarios_matter_ ||
                      std::any_of(scores.swings.begin(), scores.swings.end(),
                                  [](const BlockScores::Swing& swing) { return swing.size != 0; });
  if (scores.each > 1) {
    signal_ += (signal_in(scores) - signal_) / std::min(++measured_, 3 + age / 20);
  }
}

// A rare outcome may so far have struck only other islands, or only whole blocks, where it leaves
// no residual. It counts as if it had once struck a single child here.
double FitnessShaping::noise() const {
  return SumOfSquares{residuals_.squares + rare_square_, residuals_.freedom}.variance();
}

double FitnessShaping::reliability() const {
  return signal() > 0 ? signal() / (signal() + noise() / 2) : 0;
}

double FitnessShaping::blindness() const {
  const double rarity = rare_square_ > 0 ? rare_square_ / (rare_square_ + 20 * noise()) : 0;
  return rarity * std::max(1 - 5 * reliability(), 0.0);
}

double FitnessShaping::signal_in(const BlockScores& scores) const {
  return scores.variance -
         (scores.each > 1 ? scores.noise() : noise()) / static_cast<double>(scores.each);
}

std::vector<double> FitnessShaping::weights(const BlockScores& scores) const {
  const double own_noise = noise() / static_cast<double>(scores.each);
  const double by_rank = own_noise > 0 ? reliability() * reliability() : 1;
  const double deviation = std::sqrt((std::max(signal(), signal_in(scores)) + own_noise) *
                                     (1 - 1 / static_cast<double>(scores.block)));
  std::vector<double> all = weights_by_rank(scores);
  for (std::size_t child = 0; child < all.size(); ++child) {
    all[child] = by_rank * all[child] +
                 (1 - by_rank) * scores.leads[child] / deviation / static_cast<double>(all.size());
  }
  return all;
}

void FitnessShaping::serialize(Serializer& state) {
  state("residuals", residuals_);
  state("scenarios_matter", scenarios_matter_);
  state("rare_square", rare_square_);
  state("signal", signal_);
  state("measured", measured_);
}

}  // namespace brood
