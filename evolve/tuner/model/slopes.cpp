#include "evolve/tuner/model/slopes.hpp"

#include <Eigen/Core>
#include <Eigen/LU>
#include <algorithm>
#include <cmath>

namespace brood {
namespace {

/// The prior deviation of a slope that has any effect and of its bend, in a response's spreads for
/// a whole range.
constexpr double slab_spreads = 2.2;

/// The most of a rate's variance that the genes are taken to explain.
constexpr double most_explained = 0.6;
using Array = Eigen::ArrayXd;
using Column = Eigen::Map<const Array>;

constexpr int sweeps = 4;

/// An entry for each pair's difference, and then for each one's mean.
struct Pairs {
  Array values;
  Array weights;     // in proportion to their precision
  double count = 0;  // in which each has its screen's weight
};

// A rate changes by p (1 - p) for each logit. A screen in which nothing varied shows no slope, but
// is no evidence against one.
Pairs pairs_of(const std::deque<Observation>& screens, const SlopeFitter::Question& question,
               Eigen::Index size) {
  Pairs pairs{Array::Zero(2 * size), Array::Zero(2 * size)};
  Eigen::Index row = 0;
  for (std::size_t screen = 0; screen < screens.size(); ++screen) {
    const Measurement& measured = screens[screen].measured[question.response];
    const double weight = question.weights.empty() ? 1 : question.weights[screen];
    const double gain = question.scale.rate ? measured.mean * (1 - measured.mean) : 1;
    const double precision = weight * gain * static_cast<double>(screens[screen].repeats);
    auto excess = screens[screen].excesses[question.response].begin();
    for (const double difference : screens[screen].differences[question.response]) {
      const bool known = !std::isnan(difference) && measured.variance > 0;
      if (known && question.signs) {
        pairs.values[row] = difference == 0 ? 0 : std::copysign(1.0, difference);
        pairs.weights[row] = precision;
        pairs.count += weight;
      } else if (known && measured.count > 0) {
        pairs.values[row] = difference / gain;
        pairs.values[size + row] = *excess / gain;
        pairs.weights[row] = pairs.weights[size + row] = precision;
        pairs.count += 2 * weight;
      }
      ++row;
      ++excess;
    }
  }
  return pairs;
}

/// One coordinate's part of the fit: its slope and its bend.
struct Term {
  Eigen::Vector2d mean = Eigen::Vector2d::Zero();  // which allows for having no effect
  double unexplained = 0;  // what its uncertainty adds to the weighted squares
};

class Regression {
 public:
  Regression(Pairs pairs, double slab, double zoom)
      : pairs_(std::move(pairs)),
        precision_(Eigen::Vector2d(std::pow(slab * zoom, -2), std::pow(slab * zoom * zoom, -2))
                       .asDiagonal()),
        floor_(1e-12 * slab * slab * pairs_.weights.sum() +
               (pairs_.weights * pairs_.values.square()).sum() / (pairs_.count + 1)) {}

  /// Weighs the means against the differences by what the fit leaves of each. With no luck in
  /// common, a mean has a quarter of a difference's variance, and it never has less.
  void balance() {
    const Eigen::Index half = pairs_.values.size() / 2;
    const auto squares = pairs_.weights.head(half) * pairs_.values.head(half).square();
    const auto of_means = pairs_.weights.head(half) * pairs_.values.tail(half).square();
    if (pairs_.weights.tail(half).sum() > 0) {
      const double ratio = std::min((squares.sum() + floor_) / (of_means.sum() + floor_ / 4), 4.0);
      pairs_.weights.tail(half) = ratio * pairs_.weights.head(half);
    }
  }

  /// Fits one coordinate to what the others leave.
  Slope refit(const Column& moves, const Column& bends, double prior, Term& term) {
    Array& left = pairs_.values;
    const Array& weights = pairs_.weights;
    add(moves, bends, term.mean);
    unexplained_ -= term.unexplained;

    const double mixed = (weights * moves * bends).sum();
    const Eigen::Matrix2d gram{{(weights * moves.square()).sum(), mixed},
                               {mixed, (weights * bends.square()).sum()}};
    const Eigen::Vector2d cross((weights * moves * left).sum(), (weights * bends * left).sum());
    const double freedom = pairs_.count + 1;
    const double squares = (weights * left.square()).sum() + unexplained_ + floor_;
    const double own_squares = (weights * moves * left).square().sum() /
                               std::max(gram(0, 0), 1e-300) * pairs_.count / freedom;
    const double inflation = std::max(own_squares / (squares / freedom), 1.0);

    // The noise and the fit depend on each other, and settle in two rounds.
    double share_left = 1;
    Eigen::Matrix2d covariance;
    Eigen::Vector2d mean;
    for (int round = 0; round < 2; ++round) {
      const double noise = inflation * share_left * squares / freedom;
      covariance = (gram / noise + precision_).inverse();
      mean = covariance * cross / noise;
      share_left = std::max(1 - mean.dot(cross) / (inflation * squares), 1e-12);
    }
    Slope slope;
    slope.log_factor =
        std::log((covariance * precision_).determinant()) / 2 - freedom / 2 * std::log(share_left);
    slope.inclusion = 1 / (1 + (1 - prior) / prior * std::exp(std::min(-slope.log_factor, 50.0)));
    term.mean = slope.inclusion * mean;
    const Eigen::Matrix2d doubt = slope.inclusion * (covariance + mean * mean.transpose()) -
                                  term.mean * term.mean.transpose();
    slope.mean = term.mean[0];
    slope.bend = term.mean[1];
    slope.variance = std::max(doubt(0, 0), 0.0);
    // Nor does the slab draw it in, since a game may be far steeper than that expects.
    const double data_share = std::max(1 - covariance(0, 0) * precision_(0, 0), 1e-6);
    slope.own_slope = {mean[0] / data_share, covariance(0, 0) / data_share};
    slope.own_bend = {mean[1], covariance(1, 1)};

    term.unexplained = std::max((gram * doubt).trace(), 0.0);
    unexplained_ += term.unexplained;
    add(moves, bends, -term.mean);
    return slope;
  }

 private:
  void add(const Column& moves, const Column& bends, const Eigen::Vector2d& times) {
    pairs_.values += times[0] * moves + times[1] * bends;
  }

  Pairs pairs_;                // its values are what the fit leaves
  Eigen::Matrix2d precision_;  // of the prior for a slope and a bend
  double floor_;               // as one more pair that nothing explains
  double unexplained_ = 0;
};

/// By how much even the widest gene's moves are shorter than in a first screen. Screens are so
/// narrow only on a peak, where the slopes are steeper by as much, and the bends by its square.
double zoom_of(std::span<const ModelPoint> variances) {
  constexpr double most = 5;
  double widest = std::pow(first_radius / most, 2);
  for (const ModelPoint& screen : variances) {
    for (const double variance : screen) {
      widest = std::max(widest, variance);
    }
  }
  return std::max(first_radius / std::sqrt(widest), 1.0);
}

// Mirrored samples whose rates differ widely change less than their mean rate suggests, by the
// share of the rate's variance that the genes explain.
void undo_attenuation(const std::deque<Observation>& screens, std::span<const ModelPoint> variances,
                      const SlopeFitter::Question& question, std::vector<Slope>& slopes) {
  double explained = 0;
  double all = 1e-9;
  for (std::size_t screen = 0; screen < screens.size(); ++screen) {
    const Measurement& measured = screens[screen].measured[question.response];
    const double gain = measured.mean * (1 - measured.mean);
    const double weight =
        (question.weights.empty() ? 1 : question.weights[screen]) * measured.count * gain;
    for (std::size_t index = 0; index < slopes.size(); ++index) {
      explained +=
          weight * gain * slopes[index].mean * slopes[index].mean * variances[screen][index];
    }
    all += weight;
  }
  const double factor = 1 / (1 - std::min(explained / all, most_explained));
  for (Slope& slope : slopes) {
    slope = slope.times(factor);
  }
}

}  // namespace

Slope Slope::times(double factor) const {
  const auto scaled = [factor](Prediction own) {
    return Prediction{factor * own.mean, factor * factor * own.variance};
  };
  return {inclusion,     log_factor,        factor * mean,   factor * factor * variance,
          factor * bend, scaled(own_slope), scaled(own_bend)};
}

double ResponseScale::slab() const { return slab_spreads * spread; }

SlopeFitter::SlopeFitter(const std::deque<Observation>& screens, const Coordinates& coordinates,
                         const Responses& responses, std::size_t scope, const ModelPoint& centre)
    : screens_(&screens), factors_(coordinates.factors()) {
  for (const Observation& screen : screens) {
    pairs_ += screen.pairs_over(responses, scope);
  }
  distances_.resize(2 * pairs_ * factors_);
  squares_.resize(distances_.size());
  std::size_t row = 0;
  for (const Observation& screen : screens) {
    const std::vector<std::size_t> starts = screen.starts();
    const std::size_t first_row = row;
    variances_.emplace_back(factors_);
    for (const ScopeIndex::Entry& entry : responses.strata(screen.rung).of_scope(scope)) {
      for (std::size_t pair = starts[entry.stratum]; pair < starts[entry.stratum + 1]; ++pair) {
        add_pair(screen, pair,
                 coordinates.on_level(responses.setups(screen.rung)[entry.stratum].level), centre,
                 row++);
      }
    }
    for (double& variance : variances_.back()) {
      variance /= std::max(static_cast<double>(row - first_row), 1.0);
    }
  }
  zoom_ = zoom_of(variances_);
}

void SlopeFitter::add_pair(const Observation& screen, std::size_t pair,
                           std::span<const std::size_t> indices, const ModelPoint& centre,
                           std::size_t row) {
  for (std::size_t factor = 0; factor < factors_; ++factor, row += 2 * pairs_) {
    if (const std::size_t index = indices[factor]; index != Coordinates::none) {
      const double usual = screen.mean[index] - centre[index];
      const double move = screen.moves[pair * factors_ + factor];
      const double middle = screen.middles[pair * factors_ + factor] - centre[index];
      distances_[row] = move;
      squares_[row] = 2 * move * middle;
      distances_[row + pairs_] = middle - usual;
      squares_[row + pairs_] =
          middle * middle + move * move / 4 - usual * usual - screen.variance[index];
      variances_.back()[factor] += screen.variance[index];
    }
  }
}

std::vector<Slope> SlopeFitter::fit(const Question& question) const {
  const auto size = static_cast<Eigen::Index>(pairs_);
  const double slab = question.scale.slab();
  std::vector<Slope> slopes;
  for (const double prior : question.priors) {
    slopes.push_back(
        {.inclusion = prior, .variance = prior * slab * slab, .own_slope = {0, slab * slab}});
  }
  Pairs pairs = pairs_of(*screens_, question, size);
  if (pairs.count == 0) {
    return slopes;
  }
  Regression regression(std::move(pairs), slab, zoom_);
  std::vector<Term> terms(factors_);
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    regression.balance();
    for (std::size_t index = 0; index < factors_; ++index) {
      // One that is most unlikely is looked at once, when the others have been fitted.
      if (question.priors[index] < 0.01 && sweep != sweeps - 2 && slopes[index].inclusion < 0.1) {
        continue;
      }
      slopes[index] = regression.refit({&distances_[2 * pairs_ * index], 2 * size},
                                       {&squares_[2 * pairs_ * index], 2 * size},
                                       question.priors[index], terms[index]);
    }
  }
  if (question.scale.rate) {
    undo_attenuation(*screens_, variances_, question, slopes);
  }
  return slopes;
}

}  // namespace brood
