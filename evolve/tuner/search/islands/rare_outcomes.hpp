// What a whole run has seen of its game's disasters and jackpots. An island that has met none yet
// must still reckon with them, or it would take a lucky streak for a higher hill.
#pragma once

#include "evolve/tuner/search/islands/blocks.hpp"

namespace brood {

class RareOutcomes {
 public:
  void add(const BlockScores& scores) {
    squares_ += scores.residual_squares;
    freedom_ += scores.residual_freedom;
    outlier_ = std::max(outlier_, scores.outlier);
    swings_.add(scores.swings);
  }

  /// The square of the largest, whether it struck one child or a whole block, less what five
  /// deviations of the usual would explain. An outlier is the gap between two episodes, and so has
  /// twice the variance of one.
  [[nodiscard]] double square() const {
    return std::max({outlier_ - 2 * 25 * squares_ / std::max(freedom_, 1.0),
                     swings_.most - 25 * swings_.mean(), 0.0});
  }

  void serialize(Serializer& state) {
    state("squares", squares_);
    state("freedom", freedom_);
    state("outlier", outlier_);
    state("swings", swings_);
  }

 private:
  double squares_ = 0;
  double freedom_ = 0;
  double outlier_ = 0;
  RunningStats swings_;
};

}  // namespace brood
