// Which held-out episode stands for a personality's scores, when it is watched.
#pragma once

#include <map>

#include "evolve/tuner/analysis/columns.hpp"

namespace brood {

class TypicalEpisode {
 public:
  /// `problem` must outlive it.
  explicit TypicalEpisode(const Problem& problem);

  /// Only the first 2,048 scenarios count, and of those the ones that did not fail.
  void add(std::int64_t scenario_number, std::span<const double> metrics);

  /// The number of the scenario that lies nearest to its means, in the columns that a result shows
  /// of a member. The `baseline` is watched on the same one, so its distance counts too, by half.
  [[nodiscard]] std::int64_t number_beside(const TypicalEpisode& baseline) const;

 private:
  /// The sum of squares, each in its column's variance. Nothing if the scenario was not kept.
  [[nodiscard]] std::optional<double> distance_of(std::int64_t scenario_number) const;

  const Goal* goal_;
  std::vector<std::size_t> columns_;
  std::vector<RunningStats> stats_;                     // for each of those
  std::map<std::int64_t, std::vector<double>> values_;  // likewise, by scenario
};

}  // namespace brood
