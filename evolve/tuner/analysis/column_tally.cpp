#include "evolve/tuner/analysis/column_tally.hpp"

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/statistics/distributions.hpp"
#include "evolve/tuner/statistics/quantile.hpp"

namespace brood {

// Chance decides how many episodes of each stratum pass a `where`, so those are one stratum.
ColumnTally::ColumnTally(const Derived* nonlinear, std::size_t strata)
    : nonlinear_(nonlinear),
      sample_(nonlinear != nullptr && nonlinear->where ? 1 : strata),
      fractions_(nonlinear != nullptr && nonlinear->per ? sample_.strata().size() : 0) {}

void ColumnTally::add(double value, std::span<const double> metrics, std::size_t stratum) {
  stratum = sample_.strata().size() > 1 ? stratum : 0;
  if (failed(metrics)) {
    return sample_.add_failure(stratum);
  }
  sample_.add(value, stratum);
  if (!fractions_.empty()) {
    fractions_[stratum].push_back(nonlinear_->fraction_in(metrics));
  } else if (nonlinear_ != nullptr && nonlinear_->quantile && !std::isnan(value)) {
    values_.push_back(value);
  }
}

Estimate ColumnTally::estimate(const Spread& spread, double tail) const {
  const double widening = tail == one_tail ? 1 : widening_for(tail);
  if (!fractions_.empty()) {
    return ratio_of(fractions_, sample_, spread.steady, widening);
  }
  if (nonlinear_ != nullptr && nonlinear_->quantile) {
    double failures = 0;
    for (const Stratum& stratum : sample_.strata()) {
      failures += stratum.failed;
    }
    return quantile_of(values_, std::llround(failures), *nonlinear_->quantile, spread, tail);
  }
  Estimate estimate = mean_of(sample_, spread);
  if (widening > 1) {
    estimate = estimate.widened(widening);
    if (spread.rate && estimate.episodes > 0) {
      estimate.arms = {std::min(estimate.arms.below, estimate.mean),
                       std::min(estimate.arms.above, 1 - estimate.mean)};
    }
  }
  return estimate;
}

}  // namespace brood
