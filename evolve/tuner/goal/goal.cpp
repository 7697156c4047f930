#include "evolve/tuner/goal/goal.hpp"

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {
namespace {

/// In standard errors.
constexpr double limit_margin = 1.5;
constexpr double target_slack = 1.5;
/// Personalities that miss a target by less than this share of its `within` are equals.
constexpr double equal_share = 0.1;

double three_percent_of(double value) { return 0.03 * std::max(std::abs(value), 1.0); }

}  // namespace

double Constraint::usual_within(double target) {
  const double to_an_end = target > 0 ? std::min(target, 1 - target) : -target;
  return to_an_end > 0 ? std::min(three_percent_of(target), to_an_end / 2)
                       : three_percent_of(target);
}

double Constraint::excess(double mean, double margin) const {
  margin = std::min(margin, (high - low) / 4);
  return mean - std::clamp(mean, low + margin, high - margin);
}

Interval Constraint::band() const {
  constexpr double rounding = 1e-9;
  const double slack = rounding * (is_target() ? within : std::abs(high < unbounded ? high : low));
  return {low - within - slack, high + within + slack};
}

double Constraint::unit() const {
  return is_target() ? within : three_percent_of(high < unbounded ? high : low);
}

bool Goal::sees_alike(std::span<const double> one, std::span<const double> other) const {
  if (failed(one) || failed(other)) {
    return failed(one) == failed(other);
  }
  const auto same = [&](std::size_t metric) { return one[metric] == other[metric]; };
  return std::all_of(objectives.begin(), objectives.end(),
                     [&](const Objective& each) { return each.value(one) == each.value(other); }) &&
         std::all_of(constraints.begin(), constraints.end(),
                     [&](const Constraint& each) { return same(each.metric); }) &&
         std::all_of(varied.begin(), varied.end(), same);
}

void Goal::read(std::span<const double> metrics, std::int32_t level,
                std::span<RunningStats> goal_stats) const {
  auto stats = goal_stats.begin();
  for (const Objective& objective : objectives) {
    (stats++)->add(objective.fitness(objective.value(metrics)));
  }
  for (const Constraint& constraint : constraints) {
    if (constraint.level.value_or(level) == level) {
      stats->add(metrics[constraint.metric]);
    }
    ++stats;
  }
}

Miss Goal::miss(std::span<const RunningStats> goal_stats, bool trusted, double played) const {
  Miss squared;
  auto next = of_constraints(goal_stats).begin();
  for (const Constraint& constraint : constraints) {
    const RunningStats& stats = *next++;
    const double error = stats.error();
    const double slack = constraint.is_target() ? std::max(trusted ? target_slack * error : 0,
                                                           equal_share * constraint.within)
                                                : 0;
    const double off =
        std::abs(constraint.excess(stats.mean(), limit_margin * error * std::sqrt(played))) - slack;
    if (stats.count > 0 && off > 0) {
      squared.size += (off / constraint.unit()) * (off / constraint.unit());
      squared.error += (error / constraint.unit()) * (error / constraint.unit());
    }
  }
  return {std::sqrt(squared.size), std::sqrt(squared.error)};
}

}  // namespace brood
