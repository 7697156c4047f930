#include "evolve/tuner/goal/goal.hpp"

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

void Goal::read(std::span<const double> metrics, std::int32_t level,
                std::span<Gauge> gauges) const {
  auto gauge = gauges.begin();
  for (const Objective& objective : objectives) {
    (gauge++)->add(objective.fitness(objective.value(metrics)));
  }
  for (const Constraint& constraint : constraints) {
    if (constraint.level.value_or(level) == level) {
      gauge->add(metrics[constraint.metric]);
    }
    ++gauge;
  }
}

Miss Goal::miss(std::span<const Gauge> gauges, bool trusted, double played) const {
  Miss squared;
  auto next = of_constraints(gauges).begin();
  for (const Constraint& constraint : constraints) {
    const Gauge& gauge = *next++;
    const double error = gauge.error();
    const double slack = constraint.is_target() ? std::max(trusted ? target_slack * error : 0,
                                                           equal_share * constraint.within)
                                                : 0;
    const double off =
        std::abs(constraint.excess(gauge.mean, limit_margin * error * std::sqrt(played))) - slack;
    if (gauge.count > 0 && off > 0) {
      squared.size += (off / constraint.unit()) * (off / constraint.unit());
      squared.error += (error / constraint.unit()) * (error / constraint.unit());
    }
  }
  return {std::sqrt(squared.size), std::sqrt(squared.error)};
}

}  // namespace brood
