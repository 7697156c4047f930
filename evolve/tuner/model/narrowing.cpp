#include "evolve/tuner/model/narrowing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace brood {
namespace {

/// As a share of the ranges, and in standard errors. Both were set on the setting games.
constexpr double wide_radius = 0.15;
constexpr double least_score = 2.3;

bool is_wide_around(const Observation& screen, const ModelPoint& point) {
  for (std::size_t index = 0; index < point.size(); ++index) {
    if (std::abs(screen.mean[index] - point[index]) > std::sqrt(screen.variance[index]) + 0.01) {
      return false;
    }
  }
  return std::accumulate(screen.variance.begin(), screen.variance.end(), 0.0) >
         wide_radius * wide_radius * static_cast<double>(point.size());
}

double deviation_at(double mean, const ResponseScale& scale) {
  const double rate = std::clamp(mean, 0.1, 0.9);
  return scale.rate ? std::sqrt(rate * (1 - rate)) : scale.spread;
}

/// In standard errors.
double score_of(const Measurement& site, const Measurement& screens, const ResponseScale& scale) {
  const double fall = fall_from_peak(site.mean, screens.mean, scale);
  if (site.count == 0 || screens.count == 0 || fall == 0) {
    return 0;
  }
  const double error =
      deviation_at(screens.mean, scale) * std::sqrt(1 / site.count + 1 / screens.count);
  return std::min(std::abs(site.mean - screens.mean) / error, fall * std::sqrt(screens.count));
}

}  // namespace

// On a slope, a screen's rate lies between its middle's and a half, and its score stays near.
double fall_from_peak(double middle, double screened, const ResponseScale& scale) {
  const Interval on_a_slope = scale.rate
                                  ? Interval{std::min(middle, 0.5), std::max(middle, 0.5)}
                                  : Interval{middle - scale.spread / 2, middle + scale.spread / 2};
  const double beyond = on_a_slope.distance_to(screened);
  return beyond > 0 ? beyond / deviation_at(screened, scale) : 0;
}

std::optional<Genome> site_on_narrow_peak(const Surrogate& surrogate, const Goal& goal,
                                          const Responses& responses,
                                          const Observations& observations) {
  const RungModel& model = surrogate.rungs[0];
  if (surrogate.rungs.size() > 1 || model.scopes.size() > 1 || model.ascent) {
    return std::nullopt;
  }
  std::optional<Genome> best;
  double best_score = least_score;
  for (std::size_t index = 0; index < model.constraints(); ++index) {
    const Aim& aim = model.aims[index];
    if (aim.miss(aim.model.mean_at(model.point)) < near_miss) {
      continue;
    }
    const std::size_t response = responses.of(goal.constraints[index]);
    for (const Observation& site : observations.sites) {
      Measurement screens;
      for (const Observation& screen : observations.screens) {
        screens.add(is_wide_around(screen, site.mean) ? screen.measured[response] : Measurement());
      }
      if (const double score = score_of(site.measured[response], screens, aim.scale);
          score > best_score) {
        best_score = score;
        best = site.centre;
      }
    }
  }
  return best;
}

}  // namespace brood
