#pragma once

#include <string>
#include <vector>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// What screens show of one gene, near the champion. Distances are shares of its range.
struct Sensitivity {
  std::string gene;
  bool matters = false;
  /// The rest is only for a gene of one number. Each list has an entry for each objective, and then
  /// for each constraint, in the metric's own unit.
  std::vector<Estimate> slopes = {};
  std::vector<double> bends = {};  // the most that the factor of a move's square may be
  double reach = 0;                // how far to each side the screens vouch for those
  bool stepwise = false;           // whether all of its effect may come at one breakpoint
};

}  // namespace brood
