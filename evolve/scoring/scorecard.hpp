// What held-out episodes have shown of a personality, alone and beside the baseline.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "evolve/evaluator/trials.hpp"
#include "evolve/goal/goal.hpp"
#include "evolve/statistics/intervals.hpp"

namespace brood {

/// An estimate for each column.
using Scores = std::vector<Estimate>;

struct Scorecard {
  std::int64_t episodes = 0;  // with those that failed
  std::int64_t failed = 0;
  Scores scores = {};
  std::vector<Scorecard> by_level = {};
  std::vector<Spread> spreads = {};              // for each column
  std::map<std::string, Estimate> further = {};  // metrics that the trial episode did not report

  [[nodiscard]] const Estimate& operator[](std::size_t column) const { return scores.at(column); }
  [[nodiscard]] const Estimate& operator[](const Aim& aim) const {
    return (aim.level ? by_level.at(*aim.level) : *this)[aim.metric];
  }

  [[nodiscard]] Status status(const Aim& aim) const { return status_in((*this)[aim], aim.band()); }
  /// That of the goal's worst aim. A goal with no aims is met.
  [[nodiscard]] Status status(const Goal& goal) const;
  /// The first aim that has the goal's status, or null if all are met.
  [[nodiscard]] const Aim* worst_aim(const Goal& goal) const;

  /// About how many episodes in all would settle an unsure aim. Nothing if no number would.
  [[nodiscard]] std::optional<std::int64_t> episodes_to_settle(const Aim& aim) const;
  /// The most that any of the goal's unsure aims needs.
  [[nodiscard]] std::optional<std::int64_t> episodes_to_settle(const Goal& goal) const;
  /// How many of so many episodes in all are still to be played, rounded as a forecast is.
  [[nodiscard]] std::optional<std::int64_t> still_to_play(std::optional<std::int64_t> all) const;
};

/// A champion and the baseline. The baseline has played the first of the champion's trials, or all.
struct Comparison {
  Scorecard champion;
  Scorecard baseline;
  /// In the first objective's merit, from the difference on each trial that both played. With no
  /// objective, it is how much nearer the champion is to all the aims, in the units of the first.
  Estimate gain;
  Trial typical;       // the one on which the champion's merit was the median
  bool worse = false;  // whether the episodes show the baseline to be the better choice
};

/// So many episodes, rounded up to two figures, as befits a forecast.
std::int64_t roughly(double episodes);

}  // namespace brood
