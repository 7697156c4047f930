// A quantile, with the interval between two order statistics. That holds for any distribution.
#pragma once

#include <vector>

#include "evolve/tuner/statistics/intervals.hpp"

namespace brood {

/// The least of the `values` that the `share` of them do not pass. The interval leaves `tail` on
/// each side. It allows for so many `failed` episodes at either end of the spread's range.
Estimate quantile_of(std::vector<double> values, std::int64_t failed, double share,
                     const Spread& spread, double tail);

}  // namespace brood
