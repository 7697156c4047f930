// Metrics that a config's `[metrics]` derives from those that an episode reports.
#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "evolve/tuner/statistics/estimate.hpp"
#include "evolve/tuner/statistics/ratio.hpp"

namespace brood {

/// It has a place among the job's metrics. There each episode has its own value: the source's, its
/// own ratio, or whether it lies in the range. That is `no_value` if `where` leaves it out.
struct Derived {
  std::size_t metric = 0;
  std::size_t of = 0;
  std::optional<std::size_t> where = {};  // only the episodes in which this is not 0 count

  // It has at most one of these three.
  std::optional<std::size_t> per = {};  // it is the sum of the source over the sum of this
  std::optional<double> quantile = {};
  std::optional<Interval> range = {};  // it is the share of episodes in this

  /// Whether it is a mean over all episodes, as any other metric is.
  [[nodiscard]] bool is_mean() const { return !where && !per && !quantile; }
  [[nodiscard]] bool counts(std::span<const double> metrics) const {
    return !where || (metrics[*where] != 0 && !std::isnan(metrics[*where]));
  }
  /// Unless it is a quantile, it is the ratio of the sums of these. Its own value must be filled
  /// in.
  [[nodiscard]] Fraction fraction_in(std::span<const double> metrics) const;
};

/// Fills in an episode's own values, in order.
void derive(std::span<const Derived> derived, std::span<double> metrics);

/// The one in a metric's place, unless that is a plain mean. Then it is null.
const Derived* nonlinear_at(std::span<const Derived> derived, std::size_t metric);

/// A pseudo-value for each of some episodes, none of which has failed: the statistic of them all,
/// plus the episode's influence on it. Their weighted mean is the statistic, and their noise is its
/// noise, so a search can treat it as a mean. All are `no_value` if it has none.
std::vector<double> pseudo_values(const Derived& derived,
                                  std::span<const std::span<const double>> episodes,
                                  std::span<const double> weights);

/// Adds an episode to what is `kept` of one candidate's and to what is kept of `all` candidates',
/// both of which are empty at first. Gives the candidate's statistic so far, or `no_value`.
double running_statistic(const Derived& derived, std::span<const double> metrics,
                         std::vector<double>& kept, std::vector<double>& all);

}  // namespace brood
