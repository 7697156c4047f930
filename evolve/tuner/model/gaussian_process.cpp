#include "evolve/tuner/model/gaussian_process.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {
namespace {

/// A slope at the centre may differ from the screens' by this share.
constexpr double slope_drift = 0.3;
/// A screen shares its bias with those that lie within about this distance. It also has one of its
/// own, with this variance for each square of its width.
constexpr double bias_length = 0.2;
constexpr double own_bias = 0.02;
/// Even a gene that seems idle may have a hill. So it sets two points apart, by this share of what
/// the steepest does.
constexpr double least_importance = 0.1;
constexpr int most_newton_steps = 12;

/// How far a screen's genes move a response, as a standard deviation.
double width_of(const Observation& observation, const std::vector<Slope>& slopes,
                std::span<const std::size_t> used, const ResponseScale& scale) {
  double width = 0;
  double widest = 0;
  for (const std::size_t index : used) {
    width += slopes[index].square() * observation.variance[index];
    widest = std::max(widest, observation.variance[index]);
  }
  // A gene whose default is its best has no slope, and yet lowers a screen's mean.
  width += widest * std::pow(scale.slab(), 2);
  return std::sqrt(width);
}

/// The share of a screen's width by which its mean may be off. A wide screen may have fallen off a
/// peak, and must not overrule the peak's own episodes. A narrow one stays near its middle, and a
/// search that climbs an objective plays little else.
double breadth_of(const Observation& observation) {
  const ModelPoint& variances = observation.variance;
  const double mean = std::accumulate(variances.begin(), variances.end(), 0.0) /
                      std::max(static_cast<double>(variances.size()), 1.0);
  return std::min(std::sqrt(mean) / first_radius, 1.0);
}

}  // namespace

/// One measurement.
struct GaussianProcess::Datum {
  double count = 0;
  double mean = 0;
  double width = 0;  // the deviation of a screen's means; 0 for a site
  double bias = 0;   // the deviation of the bias that it shares with near screens
};

struct GaussianProcess::Measured {
  Eigen::VectorXd means;   // the prior's
  Eigen::VectorXd latent;  // where Newton's method begins
  std::span<const Datum> data;
  ResponseScale scale;
};

/// The posterior under one kernel.
class GaussianProcess::Fit {
 public:
  /// `means` are the prior's, and `latent` is where Newton's method begins.
  Fit(const Eigen::MatrixXd& covariance, const Eigen::VectorXd& means, std::span<const Datum> data,
      const ResponseScale& scale, Eigen::VectorXd& latent) {
    Eigen::VectorXd values(latent.size());
    Eigen::VectorXd noises(latent.size());
    for (int step = 0; step < most_newton_steps; ++step) {
      log_likelihood = 0;
      for (Eigen::Index i = 0; i < latent.size(); ++i) {
        std::tie(values[i], noises[i]) = scale.rate
                                             ? linearised(data[i], scale, latent[i])
                                             : std::pair(data[i].mean, scale.noise / data[i].count);
      }
      Eigen::MatrixXd total = covariance;
      total.diagonal() += noises + 1e-9 * covariance.diagonal();
      cholesky.compute(total);
      weights = cholesky.solve(values - means);
      const Eigen::VectorXd change = means + covariance * weights - latent;
      if (!scale.rate || change.lpNorm<Eigen::Infinity>() < 0.02) {
        break;
      }
      latent += change.cwiseMax(-2).cwiseMin(2);
    }
    log_likelihood -=
        weights.dot(values - means) / 2 + cholesky.matrixLLT().diagonal().array().log().sum();
  }

  Eigen::LLT<Eigen::MatrixXd> cholesky;
  Eigen::VectorXd weights;
  double log_likelihood = 0;

 private:
  /// The normal measurement, and its variance, that stand for a rate near `latent`. The likelihood
  /// gains what the true one has over theirs.
  std::pair<double, double> linearised(const Datum& datum, const ResponseScale& scale,
                                       double latent) {
    // A screen's rate lies nearer to a half than its middle's does.
    const double flattening = 1 / std::sqrt(1 + 0.35 * datum.width * datum.width);
    const double rate = std::clamp(logistic(flattening * latent), 1e-6, 1 - 1e-6);
    const double count = datum.count / scale.noise;
    const double gain = flattening * std::max(rate * (1 - rate), 1e-3);
    const double residual = (datum.mean - rate) / gain;
    const double noise = 1 / (count * flattening * gain);
    log_likelihood += count * (datum.mean * std::log(rate) + (1 - datum.mean) * std::log1p(-rate)) +
                      (residual * residual / noise + std::log(noise)) / 2;
    return {latent + residual, noise};
  }
};

GaussianProcess::GaussianProcess(std::span<const Observation* const> observations,
                                 std::size_t response, const ResponseScale& scale,
                                 const std::vector<Slope>& all_slopes,
                                 std::vector<std::size_t> used)
    : used_(std::move(used)), slopes_(all_slopes.size()) {
  std::vector<Slope> slopes;
  for (const std::size_t index : used_) {
    slopes.push_back(all_slopes[index]);
  }
  steepest_ = 0.3 * scale.slab();
  for (const Slope& slope : slopes) {
    steepest_ = std::max(steepest_, std::sqrt(slope.square()));
    prior_slopes_.push_back(slope.mean);
    slope_variances_.push_back(slope.variance +
                               slope_drift * slope_drift * slope.mean * slope.mean);
  }
  for (const Slope& slope : slopes) {
    importances_.push_back(
        std::max(slope.square() / (steepest_ * steepest_), least_importance * least_importance));
  }
  offset_variance_ = steepest_ * steepest_ + scale.slab() * scale.slab();

  std::vector<const ModelPoint*> points;
  std::vector<Datum> data;
  for (const Observation* observation : observations) {
    if (const Measurement& measured = observation->measured[response]; measured.count > 0) {
      points.push_back(&observation->mean);
      const double width = width_of(*observation, all_slopes, used_, scale);
      data.push_back({measured.count, measured.mean, width, width * breadth_of(*observation)});
      const bool exact = !scale.rate && scale.noise == 0 && !observation->is_screen();
      exact_.push_back(exact ? measured.mean : no_value);
    }
  }
  const auto size = static_cast<Eigen::Index>(data.size());
  norms_.resize(size);
  trends_.resize(size);
  for (std::size_t index = 0; index < slopes.size(); ++index) {
    for (Eigen::Index i = 0; i < size; ++i) {
      const double position = positions_.emplace_back((*points[i])[used_[index]]);
      norms_[i] += importances_[index] * position * position;
      trends_[i] += prior_slopes_[index] * position;
    }
  }

  Eigen::VectorXd latent(size);
  std::vector<Relation> relations;
  for (Eigen::Index i = 0; i < size; ++i) {
    const auto& [count, mean, width, bias] = data[i];
    latent[i] = scale.rate ? std::log((count * mean + 0.5) / (count * (1 - mean) + 0.5)) : mean;
    offset_ += (latent[i] - trends_[i]) / static_cast<double>(size);
    relations.push_back(relation_of(*points[i]));
  }
  const Eigen::VectorXd means = Eigen::Map<Eigen::VectorXd>(trends_.data(), size).array() + offset_;

  const Fit best = choose_kernel(relations, {means, latent, data, scale});
  weights_.assign(best.weights.begin(), best.weights.end());
  const Eigen::MatrixXd whitening =
      best.cholesky.matrixL().solve(Eigen::MatrixXd::Identity(size, size));
  for (Eigen::Index i = 0; i < size; ++i) {
    for (Eigen::Index j = 0; j <= i; ++j) {
      whitening_.push_back(whitening(i, j));
    }
  }
  const double factor = 1 + kernel_.steepness * std::inner_product(weights_.begin(), weights_.end(),
                                                                   trends_.begin(), 0.0);
  for (std::size_t index = 0; index < slopes.size(); ++index) {
    slopes_[used_[index]] =
        factor * prior_slopes_[index] +
        slope_variances_[index] * std::inner_product(weights_.begin(), weights_.end(),
                                                     positions_.begin() + index * size, 0.0);
  }
}

GaussianProcess::Fit GaussianProcess::choose_kernel(std::span<const Relation> relations,
                                                    const Measured& measured) {
  const std::span<const Datum> data = measured.data;
  Eigen::VectorXd latent = measured.latent;
  const Eigen::Index size = latent.size();
  const std::array shapes{Kernel{0.25, 0.3, 0.6}, Kernel{1, 1, 0.25, 0, -1},
                          Kernel{16, 3, 0.1, 0, -3}};
  const std::array treads{std::pair(0.0, 0.0), std::pair(0.06, -1.0), std::pair(0.2, -1.5)};
  Eigen::MatrixXd biases(size, size);
  for (Eigen::Index i = 0; i < size; ++i) {
    for (Eigen::Index j = 0; j < size; ++j) {
      biases(j, i) =
          data[i].bias * data[j].bias * std::exp(-relations[i].distances[j] / bias_length) +
          (i == j ? own_bias * data[i].width * data[i].width : 0);
    }
  }
  std::optional<Fit> best;
  for (Kernel kernel : shapes) {
    for (const auto& [tread, log_prior] : treads) {
      kernel.tread = tread;
      Eigen::MatrixXd covariance = biases;
      for (Eigen::Index i = 0; i < size; ++i) {
        covariance.col(i) +=
            Eigen::Map<const Eigen::VectorXd>(covariances(relations[i], kernel).data(), size);
      }
      Fit fit(covariance, measured.means, data, measured.scale, latent);
      fit.log_likelihood += kernel.log_prior + log_prior;
      if (!best || fit.log_likelihood > best->log_likelihood) {
        best = std::move(fit);
        kernel_ = kernel;
      }
    }
  }

  return std::move(best).value();
}

// Most of a point's coordinates are 0, and add nothing to its products with the others.
GaussianProcess::Relation GaussianProcess::relation_of(const ModelPoint& point) const {
  const std::size_t size = norms_.size();
  Relation relation{0, std::vector<double>(size + 1), norms_};
  double norm = 0;
  for (std::size_t index = 0; index < used_.size(); ++index) {
    if (const double position = point[used_[index]]; position != 0) {
      relation.trend += prior_slopes_[index] * position;
      norm += importances_[index] * position * position;
      const double linear = slope_variances_[index] * position;
      const double nearness = 2 * importances_[index] * position;
      for (std::size_t i = 0; i < size; ++i) {
        relation.linear[i] += linear * positions_[index * size + i];
        relation.distances[i] -= nearness * positions_[index * size + i];
      }
      relation.linear[size] += linear * position;
    }
  }
  for (double& distance : relation.distances) {
    distance = distance + norm > 1e-14 ? std::sqrt(distance + norm) : 0;
  }
  relation.distances.push_back(0);
  return relation;
}

// A staircase's departure from its slope has a twelfth of the square of a riser as its variance.
std::vector<double> GaussianProcess::covariances(const Relation& relation,
                                                 const Kernel& kernel) const {
  const double curvature = std::pow(kernel.curving * steepest_ * kernel.length, 2) / 3;
  const double roughness = std::pow(kernel.tread * steepest_, 2) / 12;
  std::vector<double> column = relation.linear;
  for (std::size_t i = 0; i < column.size(); ++i) {
    const double distance = relation.distances[i];
    const double scaled = std::numbers::sqrt3 * distance / kernel.length;
    column[i] +=
        offset_variance_ +
        kernel.steepness * relation.trend * (i < trends_.size() ? trends_[i] : relation.trend) +
        curvature * (1 + scaled) * std::exp(-scaled) +
        (roughness > 0 ? roughness * std::exp(-6 * distance / kernel.tread) : 0);
  }
  return column;
}

double GaussianProcess::mean_at(const ModelPoint& point) const {
  const Relation relation = relation_of(point);
  return std::inner_product(weights_.begin(), weights_.end(),
                            covariances(relation, kernel_).begin(), offset_ + relation.trend);
}

Prediction GaussianProcess::at(const ModelPoint& point) const {
  const Relation relation = relation_of(point);
  const std::vector<double> column = covariances(relation, kernel_);
  Prediction prediction{offset_ + relation.trend, column.back()};
  const double* row = whitening_.data();
  for (std::size_t i = 0; i < weights_.size(); row += ++i) {
    if (relation.distances[i] == 0 && !std::isnan(exact_[i])) {
      return {exact_[i], 0};
    }
    prediction.mean += weights_[i] * column[i];
    const double explained = std::transform_reduce(row, row + i + 1, column.data(), 0.0);
    prediction.variance -= explained * explained;
  }
  prediction.variance = std::max(prediction.variance, 0.0);
  return prediction;
}

}  // namespace brood
