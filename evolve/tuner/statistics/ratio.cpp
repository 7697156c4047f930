#include "evolve/tuner/statistics/ratio.hpp"

#include <cmath>

#include "evolve/tuner/statistics/intervals.hpp"

namespace brood {
namespace {

/// An end that has not settled after so many steps is running off: the denominator may be 0.
constexpr int most_fieller_steps = 40;

Sample excesses_over(double ratio, std::span<const std::vector<Fraction>> fractions,
                     const Sample& like) {
  // Rounding must not pass for chance.
  constexpr double rounding_share = 1e-12;
  Sample sample(fractions.size());
  for (std::size_t stratum = 0; stratum < fractions.size(); ++stratum) {
    for (const Fraction& fraction : fractions[stratum]) {
      const double excess = fraction.excess_over(ratio);
      sample.add(std::abs(excess) > rounding_share * std::abs(fraction.of) ? excess : 0, stratum);
    }
    for (auto failed = std::llround(like.strata()[stratum].failed); failed > 0; --failed) {
      sample.add_failure(stratum);
    }
  }
  return sample;
}

}  // namespace

Estimate ratio_of(std::span<const std::vector<Fraction>> fractions, const Sample& sample,
                  bool steady, double widening) {
  RunningStats numerators;
  RunningStats denominators;
  for (const std::vector<Fraction>& stratum : fractions) {
    for (const Fraction& fraction : stratum) {
      numerators.add(fraction.of);
      denominators.add(fraction.per);
    }
  }
  if (denominators.sum <= 0) {
    return Estimate::unknown();
  }
  const double ratio = numerators.sum / denominators.sum;
  const auto estimate_at = [&](double tried) {
    const Sample excesses = excesses_over(tried, fractions, sample);
    Spread spread = spread_of(excesses);
    spread.steady = spread.steady && steady;
    spread.rate = spread.rate && tried == 0;
    return mean_of(excesses, spread).widened(widening).times(1 / denominators.mean());
  };
  const Estimate first = estimate_at(ratio);
  const auto arm = [&](double Arms::*side, double way) {
    double length = first.arms.*side;
    for (int step = 0; step < most_fieller_steps && length < unbounded; ++step) {
      const double next = estimate_at(ratio + way * length).arms.*side;
      if (next <= 1.002 * length) {
        return std::max(next, length);
      }
      length = next;
    }
    return unbounded;
  };
  return {
      ratio, {arm(&Arms::below, -1), arm(&Arms::above, 1)}, first.episodes, first.from_failures};
}

}  // namespace brood
