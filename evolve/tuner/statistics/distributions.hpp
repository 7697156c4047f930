// The quantiles behind Brood's intervals, which keeps Boost out of the other headers.
#pragma once

#include <cstdint>

namespace brood {

/// The chance that a 95% interval leaves on each side.
inline constexpr double one_tail = 0.025;

/// Student's t with 2.5% beyond it. The degrees of freedom need not be whole.
double t_quantile(double degrees_of_freedom);

/// The normal deviate with the share `tail` beyond it.
double normal_quantile(double tail);

/// The lower end of the Clopper-Pearson 95% interval of a rate. By symmetry, the upper end is 1
/// less the lower end for the other outcome.
double least_rate(double successes, double trials);

/// The largest k for which fewer than k successes in so many trials has a chance of at most `tail`.
std::int64_t fewest_successes(std::int64_t trials, double chance, double tail);

/// How many times as wide as a 95% interval is one that leaves `tail` on each side.
inline double widening_for(double tail) {
  return normal_quantile(tail) / normal_quantile(one_tail);
}

}  // namespace brood
