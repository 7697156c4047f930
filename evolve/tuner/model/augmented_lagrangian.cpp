#include "evolve/tuner/model/augmented_lagrangian.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

/// In episodes. What goes together changes as the genes do.
constexpr double correlation_memory = 2000;
/// For a miss of one unit or more: what a multiplier gains in a round, and what pulls beside it.
constexpr double multiplier_rate = 0.15;
constexpr double penalty = 0.5;

}  // namespace

void AugmentedLagrangian::Covariance::add(double first, double second) {
  if (!std::isnan(first + second)) {
    count = std::min(count + 1, correlation_memory);
    const double gap = first - first_mean;
    first_mean += gap / count;
    second_mean += (second - second_mean) / count;
    value += (gap * (second - second_mean) - value) / count;
  }
}

AugmentedLagrangian::AugmentedLagrangian(const Responses& responses)
    : responses_(&responses),
      covariances_(row_of(responses.all().size())),
      multipliers_(responses.all().size()),
      weights_(multipliers_),
      means_(multipliers_) {}

void AugmentedLagrangian::note(std::span<const double> metrics, std::size_t rung,
                               std::size_t stratum) {
  const std::vector<Response>& all = responses_->all();
  std::vector<double> others;
  for (const std::size_t proxy : proxies()) {
    others.push_back(all[proxy].value(metrics, false));
  }
  for (const ScopeIndex::Entry& entry : responses_->strata(rung).of_stratum(stratum)) {
    for (const std::size_t response : responses_->over(entry.scope)) {
      const double value = all[response].value(metrics, entry.is_mirrored);
      Covariance* covariance = &covariances_[row_of(response)];
      for (const double other : others) {
        (covariance++)->add(value, other);
      }
      covariance->add(value, value);
    }
  }
}

void AugmentedLagrangian::update(const Goal& goal, const RungModel& model) {
  for (std::size_t response = 0; response < weights_.size(); ++response) {
    weights_[response] = 0;
    means_[response] = own(response).first_mean;
  }
  for (const Objective& objective : goal.objectives) {
    add_weight(responses_->of(objective), 1);
  }
  auto aim = model.aims.begin();
  for (const Constraint& constraint : goal.constraints) {
    const std::size_t response = responses_->of(constraint);
    const double mean = aim->model.mean_at(model.point);
    const double below = std::clamp((aim->room.low - mean) / aim->unit, -1.0, 1.0);
    const double above = std::clamp((mean - aim->room.high) / aim->unit, -1.0, 1.0);
    double& multiplier = multipliers_[response];
    multiplier = std::max(std::max(multiplier, 0.0) + multiplier_rate * below, 0.0) -
                 std::max(std::max(-multiplier, 0.0) + multiplier_rate * above, 0.0);
    const double strength = multiplier + penalty * (std::max(below, 0.0) - std::max(above, 0.0));
    // A rate tells least by itself near 0 and 1, where its variance is far below a quarter.
    const double by_proxy =
        aim->scale.rate && goal.objectives.empty() ? std::max(1 - 4 * own(response).value, 0.0) : 0;
    add_weight(response, strength * (1 - by_proxy));
    add_weight_with_proxies(response, strength * by_proxy);
    ++aim;
  }
}

void AugmentedLagrangian::add_weight(std::size_t response, double strength) {
  if (const double variance = own(response).value; variance > 0) {
    weights_[response] += strength / std::sqrt(variance);
  }
}

// A response that has never varied still counts, so that the first episode to differ stands out.
void AugmentedLagrangian::add_weight_with_proxies(std::size_t response, double strength) {
  const double variance = own(response).value;
  if (variance <= 0) {
    weights_[response] += strength;
    return;
  }
  const std::vector<Response>& all = responses_->all();
  std::vector<std::pair<std::size_t, double>> correlations{{response, 1}};
  double sum = 1;
  const Covariance* covariance = &covariances_[row_of(response)];
  for (const std::size_t other : proxies()) {
    // Over the whole, its own metric would also weigh on the other scopes.
    if (own(other).value > 0 && all[other].sum != all[response].sum) {
      correlations.emplace_back(other, covariance->value / std::sqrt(variance * own(other).value));
      sum += std::abs(correlations.back().second);
    }
    ++covariance;
  }
  for (const auto& [other, correlation] : correlations) {
    add_weight(other, strength * correlation / sum);
  }
}

double AugmentedLagrangian::fitness(std::span<const double> metrics, std::size_t rung,
                                    std::size_t stratum) const {
  double sum = 0;
  for (const ScopeIndex::Entry& entry : responses_->strata(rung).of_stratum(stratum)) {
    for (const std::size_t response : responses_->over(entry.scope)) {
      const double value = responses_->all()[response].value(metrics, entry.is_mirrored);
      sum += std::isnan(value) ? 0 : weights_[response] * (value - means_[response]);
    }
  }
  return sum;
}

}  // namespace brood
