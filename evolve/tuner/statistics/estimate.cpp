#include "evolve/tuner/statistics/estimate.hpp"

#include <cmath>

namespace brood {
namespace {

/// An arm that just reached the edge would settle the question only half of the time. One of this
/// share of the distance does so four times in five.
constexpr double sure_share = 0.7;
/// A mean that is nearer to an edge than this share of its arm is most likely so near by chance.
constexpr double nearest_share = 0.25;

/// How many times the episodes must grow for an arm to shrink to `room`. Its part `symmetric`
/// shrinks with their root. The rest allows for rare outcomes, and shrinks with their number.
double growth_to_fit(double arm, double symmetric, double room) {
  symmetric = std::min(symmetric, arm);
  const double root =
      (symmetric + std::sqrt(symmetric * symmetric + 4 * (arm - symmetric) * room)) / (2 * room);
  return root * root;
}

}  // namespace

Estimate Estimate::times(double factor) const {
  const auto scaled = [factor](Arms own) {
    return factor > 0 ? Arms{own.below * factor, own.above * factor}
                      : Arms{own.above * -factor, own.below * -factor};
  };
  return {mean * factor + 0.0, scaled(arms), episodes, scaled(from_failures)};  // never -0
}

Estimate Estimate::widened(double factor) const {
  return {mean,
          {factor * arms.below - (factor - 1) * from_failures.below,
           factor * arms.above - (factor - 1) * from_failures.above},
          episodes,
          from_failures};
}

Estimate Estimate::around(double other_mean) const {
  return {other_mean,
          {std::max(other_mean - low(), 0.0), std::max(high() - other_mean, 0.0)},
          episodes,
          from_failures};
}

Status status_in(const Estimate& estimate, Interval band) {
  if (estimate.low() >= band.low && estimate.high() <= band.high) {
    return Status::met;
  }
  return estimate.high() < band.low || estimate.low() > band.high ? Status::missed : Status::unsure;
}

std::optional<double> growth_to_settle(const Estimate& estimate, Interval band) {
  // A quantile far out in a tail, or a metric that few episodes give, first needs any interval at
  // all.
  if (estimate.ci95() == unbounded) {
    return estimate.episodes > 0 ? std::optional(4.0) : std::nullopt;
  }
  const Arms noise = estimate.noise();
  const double symmetric = std::sqrt(noise.below) * std::sqrt(noise.above);
  const double nearest = std::min(nearest_share * symmetric, (band.high - band.low) / 2);
  const auto growth = [&](double arm, double from_failures, double distance) {
    if (arm == 0 || distance == unbounded) {
      return 1.0;
    }
    const double room = std::max(distance, nearest) - from_failures;
    return room > 0 ? growth_to_fit(arm, symmetric, sure_share * room) : unbounded;
  };
  const auto down_to = [&](double edge) {
    return growth(noise.below, estimate.from_failures.below, estimate.mean - edge);
  };
  const auto up_to = [&](double edge) {
    return growth(noise.above, estimate.from_failures.above, edge - estimate.mean);
  };
  double needed = std::max(down_to(band.low), up_to(band.high));
  if (estimate.mean < band.low || estimate.mean > band.high) {
    needed = estimate.mean < band.low ? up_to(band.low) : down_to(band.high);
  }
  return needed < unbounded ? std::optional(std::max(needed, 1.0)) : std::nullopt;
}

}  // namespace brood
