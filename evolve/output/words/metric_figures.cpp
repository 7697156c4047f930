#include "evolve/output/words/metric_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/output/words/figures.hpp"

namespace brood {
namespace {

std::vector<const Scorecard*> cards_in(const RunResult& result) {
  std::vector<const Scorecard*> cards;
  for (const Member& member : result.members) {
    cards.insert(cards.end(), {&member.holdout.champion, &member.holdout.baseline});
  }
  return cards;
}

/// A metric with no unit is taken for a share if it was only ever 0 or 1, and no aim says
/// otherwise.
bool seems_share(const Job& job, const Goal& goal, std::size_t metric,
                 const std::vector<const Scorecard*>& cards) {
  const Derived* const derived = nonlinear_at(job.backend->derived, metric);
  const auto is_rate = [&](const Scorecard* card) { return card->spreads.at(metric).rate; };
  const auto asks_for_more = [&](const Constraint& constraint) {
    return constraint.metric == metric &&
           (constraint.low > 1 || (constraint.high > 1 && constraint.high < unbounded));
  };
  return (derived == nullptr || !(derived->per || derived->quantile)) &&
         std::all_of(cards.begin(), cards.end(), is_rate) &&
         std::none_of(goal.constraints.begin(), goal.constraints.end(), asks_for_more);
}

}  // namespace

MetricFigures::MetricFigures(const Job& job, const Goal& goal, std::size_t column,
                             const std::vector<const Scorecard*>& cards) {
  if (const std::size_t metrics = job.plan.problem.metrics; column >= metrics) {
    const Objective& objective = goal.objectives.at(column - metrics);
    if (!objective.is_one_metric()) {
      return;
    }
    column = objective.terms[0].metric;
  }
  const std::string unit = job.unit_of(column);
  is_share_ = unit == "share" || job.plan.problem.outcome == column ||
              (unit.empty() && seems_share(job, goal, column, cards));
}

MetricFigures::MetricFigures(const Job& job, const RunResult& result, const Member& member,
                             std::size_t column)
    : MetricFigures(job, job.goal_of(member), column, cards_in(result)) {}

MetricFigures MetricFigures::of_metric(const Job& job, const Goal& goal, std::size_t index,
                                       const Scorecard& card) {
  return index < job.plan.problem.metrics ? MetricFigures(job, goal, index, {&card})
                                          : MetricFigures();
}

std::string MetricFigures::rounded(double value) const {
  return rounded_text(scaled(value)) + (is_share_ && !std::isnan(value) ? "%" : "");
}

TableCell MetricFigures::cell(const Estimate& estimate) const {
  const double arm = scaled(estimate.ci95());
  if (std::isnan(estimate.mean)) {
    return "no value";
  }
  if (arm == unbounded) {
    return {rounded(estimate.mean), "or anything else"};
  }
  if (arm == 0) {
    return {fmt::format("{:.10g}{}", scaled(estimate.mean), is_share_ ? "%" : ""), "exactly"};
  }
  // A share has tenths of a per cent unless it is vague, as its edge may decide its status.
  // Anything else has one or two figures of its interval.
  const double finest = is_share_ && arm >= 0.05 ? std::max(2 * arm, 1.0) : 4 * arm;
  const auto text = [&](double value) { return to_figures_of(finest, scaled(value)); };
  return {text(estimate.mean) + (is_share_ ? "%" : ""),
          text(estimate.low()) + " to " + text(estimate.high())};
}

TableCell MetricFigures::change(const Estimate& estimate) const {
  TableCell shown = cell(estimate);
  shown.text.insert(0, estimate.mean > 0 ? "+" : "");
  return shown;
}

std::string MetricFigures::asked(const Constraint& constraint) const {
  const auto bare = [&](double value) { return fmt::format("{:.10g}", scaled(value)); };
  const auto text = [&](double value) { return bare(value) + (is_share_ ? "%" : ""); };
  if (constraint.is_target()) {
    return text(constraint.low) + " ± " + bare(constraint.within);
  }
  if (constraint.low > -unbounded) {
    return constraint.high < unbounded ? bare(constraint.low) + " to " + text(constraint.high)
                                       : "at least " + text(constraint.low);
  }
  return constraint.high < unbounded ? "at most " + text(constraint.high) : "";
}

Estimate MetricFigures::after(double mean, const Estimate& change) const {
  const Interval possible = is_share_ ? Interval{0, 1} : Interval{};
  const double now = possible.nearest_to(mean + change.mean);
  return {now,
          {std::min(change.arms.below, now - possible.low),
           std::min(change.arms.above, possible.high - now)},
          change.episodes};
}

}  // namespace brood
