#include "evolve/tuner/goal/derived.hpp"

#include <algorithm>
#include <numeric>

#include "evolve/tuner/statistics/running_stats.hpp"

namespace brood {
namespace {

/// Each value stands at the middle of its own weight, and the quantiles between them lie on lines.
class QuantileCurve {
 public:
  /// Values with their weights, of which there must be some.
  explicit QuantileCurve(std::vector<std::pair<double, double>> points) {
    std::sort(points.begin(), points.end());
    for (const auto& [value, weight] : points) {
      values_.push_back(value);
      places_.push_back(total_ + weight / 2);
      total_ += weight;
    }
  }

  [[nodiscard]] double total() const { return total_; }

  [[nodiscard]] double at(double share) const {
    const double place = std::clamp(share * total_, places_.front(), places_.back());
    const auto next = static_cast<std::size_t>(
        std::lower_bound(places_.begin(), places_.end(), place) - places_.begin());
    return next == 0 ? values_[0]
                     : std::lerp(values_[next - 1], values_[next],
                                 (place - places_[next - 1]) / (places_[next] - places_[next - 1]));
  }

 private:
  std::vector<double> values_;
  std::vector<double> places_;
  double total_ = 0;
};

std::vector<double> ratio_influences(const Derived& derived,
                                     std::span<const std::span<const double>> episodes,
                                     std::span<const double> weights) {
  Fraction sum;
  for (std::size_t index = 0; index < episodes.size(); ++index) {
    const Fraction own = derived.fraction_in(episodes[index]);
    sum = {sum.of + weights[index] * own.of, sum.per + weights[index] * own.per};
  }
  const double ratio = sum.per > 0 ? sum.of / sum.per : no_value;
  const double usual_per = sum.per / std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<double> values;
  for (const std::span<const double> metrics : episodes) {
    values.push_back(ratio + derived.fraction_in(metrics).excess_over(ratio) / usual_per);
  }
  return values;
}

// An episode moves a quantile by which side of it the value lies on, over the density there. That
// step is smoothed, so that mirrored samples which both lie near the quantile still differ.
std::vector<double> quantile_influences(const Derived& derived,
                                        std::span<const std::span<const double>> episodes,
                                        std::span<const double> weights) {
  std::vector<std::pair<double, double>> points;
  RunningStats spread;
  for (std::size_t index = 0; index < episodes.size(); ++index) {
    if (const double value = episodes[index][derived.metric]; !std::isnan(value)) {
      points.emplace_back(value, weights[index]);
      spread.add(value);
    }
  }
  std::vector<double> values(episodes.size(), no_value);
  if (points.empty()) {
    return values;
  }
  const QuantileCurve curve(std::move(points));
  const double share = derived.quantile.value();
  const double quantile = curve.at(share);
  const double window = std::min(0.8 * std::min(share, 1 - share), 1 / std::cbrt(spread.count));
  const double sparsity =
      std::max((curve.at(share + window) - curve.at(share - window)) / (2 * window),
               std::sqrt(spread.variance()));
  double usual = 0;
  for (std::size_t index = 0; index < episodes.size(); ++index) {
    const double excess = episodes[index][derived.metric] - quantile;
    values[index] =
        sparsity > 0 ? sparsity / (1 + std::exp(-2 * excess / (sparsity * window))) : excess;
    usual += std::isnan(excess) ? 0 : weights[index] * values[index] / curve.total();
  }
  const double counted = curve.total() / std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& value : values) {
    value = quantile + (std::isnan(value) ? 0 : (value - usual) / counted);
  }
  return values;
}

// Each list holds the two sums and the episodes. The ratio of a few episodes follows the typical
// one, so at first a candidate's excess over the common ratio is divided by the common denominator.
double running_ratio(Fraction own, std::vector<double>& kept, std::vector<double>& all) {
  constexpr double episodes_to_trust = 20;
  for (std::vector<double>* sums : {&kept, &all}) {
    sums->resize(3);
    *sums = {(*sums)[0] + own.of, (*sums)[1] + own.per, (*sums)[2] + 1};
  }
  if (all[1] <= 0 || (kept[1] <= 0 && kept[2] >= episodes_to_trust)) {
    return no_value;
  }
  const double common = all[0] / all[1];
  const double per =
      (kept[1] + episodes_to_trust * all[1] / all[2]) / (kept[2] + episodes_to_trust);
  return common + Fraction{kept[0], kept[1]}.excess_over(common) / (kept[2] * per);
}

}  // namespace

Fraction Derived::fraction_in(std::span<const double> metrics) const {
  const Fraction own = per ? Fraction{metrics[of], metrics[*per]} : Fraction{metrics[metric], 1};
  return counts(metrics) && !std::isnan(own.of + own.per) ? own : Fraction();
}

void derive(std::span<const Derived> derived, std::span<double> metrics) {
  for (const Derived& one : derived) {
    double value = one.counts(metrics) ? metrics[one.of] : no_value;
    if (one.per) {
      value = metrics[*one.per] != 0 ? value / metrics[*one.per] : no_value;
    } else if (one.range && !std::isnan(value)) {
      value = one.range->holds(value) ? 1 : 0;
    }
    metrics[one.metric] = value;
  }
}

const Derived* nonlinear_at(std::span<const Derived> derived, std::size_t metric) {
  const auto found = std::find_if(derived.begin(), derived.end(), [&](const Derived& one) {
    return one.metric == metric && !one.is_mean();
  });
  return found != derived.end() ? &*found : nullptr;
}

std::vector<double> pseudo_values(const Derived& derived,
                                  std::span<const std::span<const double>> episodes,
                                  std::span<const double> weights) {
  return (derived.quantile ? quantile_influences : ratio_influences)(derived, episodes, weights);
}

// Of a quantile the values are kept, in order.
double running_statistic(const Derived& derived, std::span<const double> metrics,
                         std::vector<double>& kept, std::vector<double>& all) {
  if (!derived.quantile) {
    return running_ratio(derived.fraction_in(metrics), kept, all);
  }
  if (const double value = metrics[derived.metric]; !std::isnan(value)) {
    kept.insert(std::upper_bound(kept.begin(), kept.end(), value), value);
  }
  if (kept.empty()) {
    return no_value;
  }
  const auto count = static_cast<double>(kept.size());
  const double place = std::clamp(*derived.quantile * count - 0.5, 0.0, count - 1);
  const auto below = static_cast<std::size_t>(place);
  return kept[below] + (place - static_cast<double>(below)) *
                           (kept[std::min(below + 1, kept.size() - 1)] - kept[below]);
}

}  // namespace brood
