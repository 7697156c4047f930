// 95% intervals that hold at 0, at 1, with few episodes, with skew and with failures.
//
// A rate, whose values are all 0 or 1, gets the Clopper-Pearson interval. Anything else gets
// Student's t, stratified by level, with two departures from the textbook:
//   - On the side of the skew, the arm d solves n d² = t² (s² + d m₃ / s²), as Wilson's does for a
//     rate. A sample that has drawn too few rare outcomes shows both a low mean and a low variance.
//   - An outcome as common as u = 1 - 0.025^(1/n) may not have come up at all, so no arm is shorter
//     than u times the `gap` between outcomes.
// Failed episodes are put at the bottom of the quantity's range for the low end, and at the top for
// the high end. So is one episode for each level that was never played.
#pragma once

#include <span>

#include "evolve/tuner/statistics/sample.hpp"

namespace brood {

/// So many repeats, beyond the first episode on each level, must agree before a quantity counts as
/// free of chance. A fair coin does that once in 4,096 times.
inline constexpr int steady_repeats = 12;

/// What a personality's episodes show of the values that a quantity can take.
struct Spread {
  bool rate = true;     // every value was 0 or 1
  bool steady = false;  // there were enough episodes for a lack of chance to be believed
  /// The distance between the two outcomes that would give the same variance and skew, within a
  /// level. It is 0 if the quantity never varied.
  double gap = 0;
  Interval range = {unbounded,
                    -unbounded};  // in which the value of a failed episode is taken to lie

  /// With more episodes of the same quantity.
  [[nodiscard]] Spread joined(const Spread& more) const;
  /// With what another personality shows, where this one's episodes show too little: a quantity
  /// that varies for one is not taken to be exact for the other.
  [[nodiscard]] Spread backed_by(const Spread& other) const;
};

Spread spread_of(const Sample& sample);

/// In a game of chance, a metric that has not varied may only not have met its rare outcome yet. So
/// if any of one personality's `spreads` has varied, none is steady until it has played longer.
void doubt_steadiness(std::span<Spread> spreads, std::int64_t episodes);

/// `spread` must cover at least the sample's own episodes.
Estimate mean_of(const Sample& sample, const Spread& spread);

/// The mean of paired `differences`, each of which is one personality's value less its rival's.
/// `steady` is whether the quantity is believed to be free of chance, as its scorecard has decided.
Estimate difference_of(const Sample& differences, const Spread& own, const Spread& rival,
                       bool steady);

/// The Clopper-Pearson estimate from so many successes in one or more episodes.
Estimate rate_of(double successes, double episodes);

}  // namespace brood
