#include "evolve/tuner/model/steering.hpp"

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

void Steering::Covariance::add(double first, double second) {
  if (!std::isnan(first + second)) {
    count = std::min(count + 1, correlation_memory);
    const double gap = first - first_mean;
    first_mean += gap / count;
    second_mean += (second - second_mean) / count;
    value += (gap * (second - second_mean) - value) / count;
  }
}

Steering::Steering(const Responses& responses)
    : responses_(&responses),
      covariances_(responses.all().size() * responses.all().size()),
      multipliers_(responses.all().size()),
      weights_(multipliers_),
      means_(multipliers_) {}

const Steering::Covariance& Steering::covariance(std::size_t first, std::size_t second) const {
  return covariances_[std::min(first, second) * weights_.size() + std::max(first, second)];
}

void Steering::note(const EpisodeRecord& episode) {
  std::vector<double> values;
  for (const Response& response : responses_->all()) {
    values.push_back(response.value(episode.metrics, episode.scenario.level));
  }
  for (std::size_t first = 0; first < values.size(); ++first) {
    for (std::size_t second = first; second < values.size() && !std::isnan(values[first]);
         ++second) {
      covariances_[first * values.size() + second].add(values[first], values[second]);
    }
  }
}

void Steering::steer(const Goal& goal, const RungModel& model) {
  for (std::size_t response = 0; response < weights_.size(); ++response) {
    weights_[response] = 0;
    means_[response] = covariance(response, response).first_mean;
  }
  for (const Objective& objective : goal.objectives) {
    pull(responses_->of(objective), 1);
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
    const double by_proxy = aim->scale.rate && goal.objectives.empty()
                                ? std::max(1 - 4 * covariance(response, response).value, 0.0)
                                : 0;
    pull(response, strength * (1 - by_proxy));
    pull_with_proxies(response, strength * by_proxy);
    ++aim;
  }
}

void Steering::pull(std::size_t response, double strength) {
  if (const double variance = covariance(response, response).value; variance > 0) {
    weights_[response] += strength / std::sqrt(variance);
  }
}

// A response that has never varied still counts, so that the first episode to differ stands out.
void Steering::pull_with_proxies(std::size_t response, double strength) {
  const double variance = covariance(response, response).value;
  if (variance <= 0) {
    weights_[response] += strength;
    return;
  }
  std::vector<double> correlations(weights_.size());
  double sum = 0;
  for (std::size_t other = 0; other < weights_.size(); ++other) {
    if (const double own = covariance(other, other).value; own > 0) {
      correlations[other] = covariance(response, other).value / std::sqrt(variance * own);
      sum += std::abs(correlations[other]);
    }
  }
  for (std::size_t other = 0; other < weights_.size(); ++other) {
    pull(other, strength * correlations[other] / sum);
  }
}

double Steering::fitness(const EpisodeRecord& episode) const {
  double sum = 0;
  for (std::size_t response = 0; response < weights_.size(); ++response) {
    const double value = responses_->all()[response].value(episode.metrics, episode.scenario.level);
    sum += std::isnan(value) ? 0 : weights_[response] * (value - means_[response]);
  }
  return sum;
}

}  // namespace brood
