// A metric's values as a designer reads them: a share in per cent, and an interval by its ends.
#pragma once

#include "evolve/output/words/table.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

class MetricFigures {
 public:
  /// For a plain number.
  MetricFigures() = default;
  /// For a column of the `goal`, whose values those scorecards show.
  MetricFigures(const Job& job, const Goal& goal, std::size_t column,
                const std::vector<const Scorecard*>& cards);
  /// The same for all that a result holds, so that every member's figures look alike.
  MetricFigures(const Job& job, const RunResult& result, const Member& member, std::size_t column);
  /// For one of `job.metrics_in(card)`.
  static MetricFigures of_metric(const Job& job, const Goal& goal, std::size_t index,
                                 const Scorecard& card);

  [[nodiscard]] bool is_share() const { return is_share_; }
  /// The number that is shown: a share's is from 0 to 100.
  [[nodiscard]] double scaled(double value) const { return is_share_ ? 100 * value : value; }
  /// The name of an axis that shows scaled values.
  [[nodiscard]] std::string axis(const std::string& name) const {
    return is_share_ ? name + ", %" : name;
  }

  /// To three figures, such as "99.8%".
  [[nodiscard]] std::string rounded(double value) const;
  /// Such as "74.2%", with the aside "72.1 to 76.3".
  [[nodiscard]] TableCell cell(const Estimate& estimate) const;
  /// The same with a sign, for a difference.
  [[nodiscard]] TableCell change(const Estimate& estimate) const;
  /// Such as "75% ± 3", "at least 20" or "20 to 40". Empty if it has no bounds.
  [[nodiscard]] std::string asked(const Constraint& constraint) const;

  /// What a `change` makes of a mean. A share's stays within its range.
  [[nodiscard]] Estimate after(double mean, const Estimate& change) const;

 private:
  bool is_share_ = false;
};

}  // namespace brood
