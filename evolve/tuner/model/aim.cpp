#include "evolve/tuner/model/aim.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace brood {
namespace {

/// "Never" and "always" are taken to be so near to 0 and 1.
constexpr double rarest = 0.002;
/// In standard errors of the search's episodes: what the fewer held-out ones need to show "met".
constexpr double errors_to_show = 5.5;
/// What a sure miss costs besides its square. Without it, an answer on the edge of its tolerance
/// would cost less than one more changed gene.
constexpr double miss_cost = 2;
/// Within this share of a target's tolerance, held-out episodes can show that it is met. It and
/// `miss_cost` were set on the test bed's setting half, and on the ready ladder.
constexpr double shown_share = 0.6;

// The edge of a band at 1 has had the slack for rounding taken off, and is no more possible.
double possible(double rate) {
  constexpr double all_but_sure = 1 - 1e-8;
  return rate > 0 && rate < all_but_sure ? rate : std::clamp(rate, rarest, 1 - rarest);
}

double logit_of(double rate) { return std::log(possible(rate) / (1 - possible(rate))); }

double chance_above_zero(double mean, double deviation) {
  return deviation > 0 ? std::erfc(-mean / deviation / std::numbers::sqrt2) / 2
                       : (mean > 0 ? 1 : 0);
}

/// The mean square of a normal deviate, in which whatever is negative counts as 0.
double square_above_zero(double mean, double deviation) {
  if (mean <= -6 * deviation || deviation == 0) {
    return mean > 0 ? mean * mean : 0;
  }
  const double density = std::exp(-mean * mean / (2 * deviation * deviation)) *
                         std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  return (mean * mean + deviation * deviation) * chance_above_zero(mean, deviation) +
         mean * deviation * density;
}

}  // namespace

double errors_outside(const Measurement& measured, const Interval& band,
                      const ResponseScale& scale) {
  const double edge = band.nearest_to(measured.mean);
  const double noise = scale.noise * (scale.rate ? edge * (1 - edge) : 1);
  return measured.mean == edge || measured.count == 0
             ? 0
             : (measured.mean - edge) * std::sqrt(measured.count / std::max(noise, 0.0));
}

Aim::Aim(const Constraint& constraint, const ResponseScale& on, double episodes,
         GaussianProcess fitted)
    : model(std::move(fitted)), scale(on), band(constraint.band()) {
  const double edge = constraint.high < unbounded ? constraint.high : constraint.low;
  const double rate = edge > 0 && edge < 1 ? edge : std::clamp(edge, 0.02, 0.98);
  const double gain = scale.rate ? rate * (1 - rate) : 1;
  if (scale.rate) {
    band = {band.low > 0 ? logit_of(band.low) : -unbounded,
            band.high < 1 ? logit_of(band.high) : unbounded};
  }
  error = std::sqrt(scale.noise / gain / episodes);
  tolerance = constraint.is_target()
                  ? constraint.within / gain
                  : std::min(Constraint::usual_within(edge) / gain, scale.spread / 10);
  tolerance = std::max(tolerance, 1e-4 * scale.spread);
  unit = std::max(tolerance, 1.5 * error);

  // A target at the end of a rate is a limit.
  if (constraint.is_target() && band.high - band.low < unbounded) {
    target = scale.rate ? logit_of(edge) : edge;
    const double slack = std::max(0.8 * tolerance - errors_to_show * error, 0.0);
    room = {*target - slack, *target + slack};
  } else {
    const double margin =
        std::min({errors_to_show * error, (band.high - band.low) / 2, scale.spread / 2});
    room = {band.low + margin, std::max(band.high - margin, band.low + margin)};
  }
}

double Aim::miss(double mean) const { return room.distance_to(mean) / unit; }

double Aim::loss(Prediction prediction) const {
  const double mean = prediction.mean;
  const double deviation = std::sqrt(prediction.variance);
  const double squares = square_above_zero(mean - room.high, deviation) +
                         square_above_zero(room.low - mean, deviation);
  const auto risk_outside = [&](const Interval& safe) {
    return miss_cost * (chance_above_zero(mean - safe.high, deviation) +
                        chance_above_zero(safe.low - mean, deviation));
  };
  if (target) {
    const double off = (mean - *target) * (mean - *target) + prediction.variance;
    return ((1 - centring) * squares + centring * off) / (unit * unit) +
           risk_outside({*target - shown_share * tolerance, *target + shown_share * tolerance});
  }
  return squares / (unit * unit) + risk_outside(band);
}

Estimate Aim::estimate_at(const ModelPoint& point) const {
  const auto [mean, variance] = model.at(point);
  const auto value = [&](double latent) { return scale.rate ? logistic(latent) : latent; };
  const double arm = errors_in_95 * std::sqrt(variance);
  return {value(mean), {value(mean) - value(mean - arm), value(mean + arm) - value(mean)}};
}

}  // namespace brood
