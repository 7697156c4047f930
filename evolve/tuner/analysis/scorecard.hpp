// What held-out episodes have shown of a personality, alone and beside the baseline.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "evolve/tuner/analysis/columns.hpp"
#include "evolve/tuner/episodes/scenario.hpp"
#include "evolve/tuner/goal/goal.hpp"
#include "evolve/tuner/statistics/intervals.hpp"

namespace brood {

/// An estimate for each column.
using Scores = std::vector<Estimate>;

struct Scorecard {
  std::int64_t episodes = 0;  // with those that failed
  std::int64_t failed = 0;
  Scores scores = {};
  std::vector<Scorecard> by_level = {};
  std::vector<Spread> spreads = {};              // for each column
  std::map<std::string, Estimate> further = {};  // metrics that the smoke test did not report

  /// The goal's scopes that are neither the whole nor one level, and each pair of sides. Each has
  /// its scorecard in `by_scope`.
  std::vector<Scope> scopes = {};
  std::vector<Scorecard> by_scope = {};
  /// Of a part that has played on after the whole: the holdout that would give it as many episodes.
  std::int64_t of_holdout = 0;

  /// Null if it has none for that scope.
  [[nodiscard]] const Scorecard* find(const Scope& scope) const;
  [[nodiscard]] const Scorecard& over(const Scope& scope) const;
  /// Those of its scopes that are a pair of sides in both seatings, the earlier side first.
  [[nodiscard]] std::vector<Scope> matchups() const;
  [[nodiscard]] const Estimate& operator[](std::size_t column) const { return scores.at(column); }
  [[nodiscard]] const Estimate& operator[](const Measure& measure) const {
    return over(measure.scope)[measure.column];
  }
  [[nodiscard]] const Estimate& operator[](const Constraint& constraint) const {
    return over(constraint.scope)[constraint.metric];
  }

  [[nodiscard]] Status status(const Constraint& constraint) const {
    return status_in((*this)[constraint], constraint.band());
  }
  /// That of the goal's worst constraint. A goal with no constraints is met.
  [[nodiscard]] Status status(const Goal& goal) const;
  /// Of those that have the goal's status, the first or, if it is itemised, the farthest off. Null
  /// if all are met.
  [[nodiscard]] const Constraint* worst_constraint(const Goal& goal) const;

  /// About how many episodes in all would settle an unsure constraint. Nothing if no number would.
  [[nodiscard]] std::optional<std::int64_t> episodes_to_settle(const Constraint& constraint) const;
  /// The most that any of the goal's unsure constraints needs.
  [[nodiscard]] std::optional<std::int64_t> episodes_to_settle(const Goal& goal) const;
  /// How many of so many episodes in all are still to be played, rounded as a forecast is.
  [[nodiscard]] std::optional<std::int64_t> still_to_play(std::optional<std::int64_t> all) const;
};

/// A champion and the baseline. The baseline has played the first of the champion's scenarios, or
/// all.
struct Comparison {
  Scorecard champion;
  Scorecard baseline;
  /// In the first objective's fitness, from the difference on each scenario that both played. With
  /// no objective, it is how much nearer the champion is to all the constraints, in the units of
  /// the first.
  Estimate gain;
  Scenario typical;    // the one on which both scored most nearly their means
  bool worse = false;  // whether the episodes show the baseline to be the better choice
};

/// So many episodes, rounded up to two figures, as befits a forecast.
std::int64_t roughly(double episodes);

}  // namespace brood
