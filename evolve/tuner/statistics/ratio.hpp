// The ratio of two sums, such as hits for each shot, with Fieller's interval.
//
// A ratio r lies in the interval if that of the mean of (numerator - r × denominator) holds zero.
// That mean has the usual interval, so skew, unseen outcomes and failures are allowed for.
#pragma once

#include <span>

#include "evolve/tuner/statistics/sample.hpp"

namespace brood {

/// One episode's part of the two sums.
struct Fraction {
  double of = 0;
  double per = 0;

  [[nodiscard]] double excess_over(double ratio) const { return of - ratio * per; }
};

/// Each stratum has its `fractions`, and its failures in `sample`. `steady` is whether a lack of
/// chance may be believed, and `widening` is as for `Estimate::widened`.
Estimate ratio_of(std::span<const std::vector<Fraction>> fractions, const Sample& sample,
                  bool steady, double widening);

}  // namespace brood
