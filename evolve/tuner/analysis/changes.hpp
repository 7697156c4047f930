// How one personality differs from a rival, scenario by scenario, in all that the goal is about.
#pragma once

#include <map>

#include "evolve/tuner/analysis/column_tally.hpp"
#include "evolve/tuner/analysis/columns.hpp"

namespace brood {

class Changes {
 public:
  /// `problem` must outlive it.
  Changes(const Problem& problem, const Scenarios& scenarios);

  void add(std::span<const double> own, std::span<const double> rival, const Scenario& scenario);

  /// The personality's value less the rival's, in one of the goal's measures or in a constraint's.
  /// `known` is what the held-out episodes have shown of each column.
  [[nodiscard]] Estimate in(const Measure& measure, std::span<const Spread> known) const;

  /// The share of the scenarios that the personality failed, less the rival's share.
  [[nodiscard]] Estimate in_failures() const;

 private:
  struct Paired {
    ColumnTally own;
    ColumnTally rival;
    Sample differences;
    bool alike = true;  // whether each pair has added the same to both sides
  };

  /// The measures that it keeps, and for each its scope.
  struct Layout {
    std::map<Measure, std::size_t> indices;
    std::vector<std::size_t> columns;
    std::vector<Scope> scopes;
  };
  static Layout layout_of(const Problem& problem);

  const Problem* problem_;
  Scenarios scenarios_;
  Layout layout_;
  ScopeIndex index_;
  std::vector<Paired> paired_;
  Sample failures_;
  std::vector<double> own_row_;
  std::vector<double> rival_row_;
};

}  // namespace brood
