// Which coordinates move a response, and how fast: Bayesian linear regression with a
// spike-and-slab prior, fitted to the mirrored samples by coordinate-ascent variational inference.
//
//     response = the screen's own mean + Σ (slope · d + bend · d²) + noise
//
// Here d is a coordinate's distance from a centre. Each pair gives two rows, its difference and its
// mean, and each kind has a noise of its own.
//
// Each coordinate in turn is fitted to what the others leave, and is included with the odds
//
//     prior odds × Bayes factor
//
// It departs from the textbook in two ways. The noise is integrated out of each Bayes factor, as a
// screen may have fewer pairs than there are genes. And a coordinate whose pairs are noisier than
// the rest is judged by that noise, since a gene may only shuffle the game's random numbers.
#pragma once

#include "evolve/tuner/model/observations.hpp"

namespace brood {

/// On a response's `ResponseScale`.
struct Prediction {
  double mean = 0;
  double variance = 0;
};

struct Slope {
  double inclusion = 0;   // the probability that the coordinate has any effect
  double log_factor = 0;  // the evidence for that
  double mean = 0;        // for a whole range; it and the variance allow for having no effect
  double variance = 0;
  double bend = 0;  // half of the second derivative
  /// The slope and the bend if it has an effect. No prior for having none draws these toward 0.
  Prediction own_slope = {};
  Prediction own_bend = {};

  /// The mean square of the slope, over a sixth of the range to each side.
  [[nodiscard]] double square() const { return mean * mean + variance + bend * bend / 27; }
  /// That of a response so many times as large.
  [[nodiscard]] Slope times(double factor) const;
};

/// How a response is modelled: a rate by its logit, and anything else as it is.
struct ResponseScale {
  bool rate = false;
  double spread = 1;  // of an episode's value among mirrored samples, on that scale
  double noise = 1;   // the variance of an episode's value at one genome, as it is reported

  /// The prior standard deviation of a slope that is not 0.
  [[nodiscard]] double slab() const;
};

/// The pairs of some screens in one scope, side by side.
class SlopeFitter {
 public:
  struct Question {
    std::size_t response = 0;
    ResponseScale scale;
    std::vector<double> priors;        // of each factor's inclusion
    std::vector<double> weights = {};  // of each screen, up to 1; with none, all count in full
    /// Whether to fit only the signs of the differences. Rare large outcomes do not drown those.
    bool signs = false;
  };

  /// It gives the slopes at `centre`. `screens` must outlive it.
  SlopeFitter(const std::deque<Observation>& screens, const Coordinates& coordinates,
              const Responses& responses, std::size_t scope, const ModelPoint& centre);

  /// Gives one for each factor. The response must be over its scope.
  [[nodiscard]] std::vector<Slope> fit(const Question& question) const;

 private:
  void add_pair(const Observation& screen, std::size_t pair, std::span<const std::size_t> indices,
                const ModelPoint& centre, std::size_t row);

  const std::deque<Observation>* screens_;
  std::size_t factors_;
  std::size_t pairs_ = 0;
  /// Factor by factor, d and d² for the difference of each pair and then for its mean.
  std::vector<double> distances_;
  std::vector<double> squares_;
  std::vector<ModelPoint> variances_;  // of each factor in each screen
  double zoom_ = 1;
};

}  // namespace brood
