// A response's mean at any point: Gaussian process regression round the slopes of the screens, with
// Laplace's approximation for a rate.
//
//     mean(x) = offset + slopes · x + curvature(x) + roughness(x)
//
// The slopes have the screens' posterior as their prior, and may also all be steeper or flatter
// together. The curvature has a Matérn 3/2 kernel. The roughness has an exponential one, and stands
// for breakpoints, where neighbouring values give unlike results. Of a few sizes of each, the one
// with the best marginal likelihood is taken.
//
// A screen counts as one measurement at its middle, with a bias that grows with its width.
#pragma once

#include "evolve/tuner/model/slopes.hpp"

namespace brood {

inline double logistic(double logit) { return 1 / (1 + std::exp(-logit)); }

class GaussianProcess {
 public:
  /// There is a slope for every coordinate, but only those in `used` can move the response.
  GaussianProcess(std::span<const Observation* const> observations, std::size_t response,
                  const ResponseScale& scale, const std::vector<Slope>& all_slopes,
                  std::vector<std::size_t> used);

  [[nodiscard]] const std::vector<std::size_t>& used() const { return used_; }

  [[nodiscard]] Prediction at(const ModelPoint& point) const;
  /// The mean alone, which takes time in step with the measurements, and not with their square.
  [[nodiscard]] double mean_at(const ModelPoint& point) const;
  /// Those of the screens, corrected by the measurements.
  [[nodiscard]] const std::vector<double>& slopes() const { return slopes_; }
  /// Whether the measurements suggest breakpoints.
  [[nodiscard]] bool is_rough() const { return kernel_.tread > 0; }

 private:
  struct Kernel {
    double steepness = 0;  // the variance of a factor on all slopes
    double curving = 0;    // the deviation of the local slope, as a share of the steepest
    double length = 0;     // over which that changes, as a share of a range
    double tread = 0;      // from one breakpoint to the next, likewise
    double log_prior = 0;
  };
  /// How a point stands to each measurement, and in the last entry to itself.
  struct Relation {
    double trend = 0;  // its prior mean
    std::vector<double> linear;
    std::vector<double> distances;
  };
  struct Datum;
  struct Measured;
  class Fit;

  /// Sets the kernel, and gives the posterior under it.
  Fit choose_kernel(std::span<const Relation> relations, const Measured& measured);

  [[nodiscard]] Relation relation_of(const ModelPoint& point) const;
  [[nodiscard]] std::vector<double> covariances(const Relation& relation,
                                                const Kernel& kernel) const;

  std::vector<std::size_t> used_;

  // These have an entry for each coordinate that is used.
  std::vector<double> prior_slopes_;
  std::vector<double> slope_variances_;
  std::vector<double> importances_;  // by which squared moves add up to a distance
  double steepest_ = 0;
  double offset_ = 0;
  double offset_variance_ = 0;

  // These have an entry for each measurement.
  std::vector<double> positions_;  // coordinate by coordinate
  std::vector<double> norms_;
  std::vector<double> trends_;
  std::vector<double> exact_;  // its value if it has no noise, and otherwise none
  std::vector<double> weights_;
  std::vector<double> whitening_;  // the inverse Cholesky factor of their covariance, row by row

  Kernel kernel_;
  std::vector<double> slopes_;
};

}  // namespace brood
