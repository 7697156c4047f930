#include "evolve/tuner/statistics/quantile.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {

Estimate quantile_of(std::vector<double> values, std::int64_t failed, double share,
                     const Spread& spread, double tail) {
  if (values.empty()) {
    return Estimate::unknown();
  }
  std::sort(values.begin(), values.end());
  const std::int64_t known = std::ssize(values);
  const std::int64_t count = known + failed;
  // Ranks count from 1. Past the known values come the failed ones, and past those there is no end.
  const auto value_at = [&](std::int64_t rank) {
    if (rank < 1) {
      return rank + failed < 1 ? -unbounded : spread.range.low;
    }
    return rank <= known ? values[rank - 1] : (rank <= count ? spread.range.high : unbounded);
  };
  const auto rank_among = [&](std::int64_t all) {
    return std::max<std::int64_t>(std::llround(std::ceil(share * static_cast<double>(all) - 1e-9)),
                                  1);
  };
  const double quantile = value_at(rank_among(known));
  const auto arms_to = [&](std::int64_t lowest, std::int64_t highest) {
    return Arms{std::max(quantile - value_at(lowest - failed), 0.0),
                std::max(value_at(highest) - quantile, 0.0)};
  };
  const Arms from_failures = arms_to(rank_among(count), rank_among(count));
  const bool exact = spread.steady && spread.gap == 0;
  return {quantile,
          exact ? from_failures
                : arms_to(fewest_successes(count, share, tail),
                          count + 1 - fewest_successes(count, 1 - share, tail)),
          known, from_failures};
}

}  // namespace brood
