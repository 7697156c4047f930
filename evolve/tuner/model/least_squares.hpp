// Least squares with intervals, by a generalised Newton method. It minimises
//
//     Σ weight · (the distance of a row's sum from its interval)²
//
// Each step solves the normal equations of the rows that lie outside their intervals. A row with a
// great weight serves as a constraint.
#pragma once

#include <vector>

#include "evolve/tuner/space/linear_constraint.hpp"
#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

struct SquaresRow {
  std::vector<LinearTerm> terms;
  Interval interval = {};
  double weight = 1;

  [[nodiscard]] double sum_at(std::span<const double> numbers) const;
};

/// Each number must be in some row whose interval is a single value.
std::vector<double> solve_least_squares(std::span<const SquaresRow> rows,
                                        std::vector<double> start);

}  // namespace brood
