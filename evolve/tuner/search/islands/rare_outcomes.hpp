// What a whole run has seen of its game's disasters and jackpots. An island that has met none yet
// must still reckon with them, or it would take a lucky streak for a higher hill.
#pragma once

#include "evolve/tuner/search/islands/blocks.hpp"

namespace brood {

class RareOutcomes {
 public:
  explicit RareOutcomes(std::int32_t levels) : steps_(levels) {}

  void add(const BlockScores& scores) {
    residuals_.add(scores.residuals);
    outlier_ = std::max(outlier_, scores.outlier);
    for (const auto& [scenario, size] : scores.swings) {
      RunningStats& step = steps_[scenario % steps_.size()];
      if (step.count > 0) {
        swings_.add(std::abs(size - step.mean()));
      }
      step.add(size);
    }
  }

  /// The square of the largest, whether it struck one child or a whole block, less what five
  /// deviations of a normal spread would explain. Those are 50 times the variance of an episode,
  /// since an outlier is a gap between two, or 40 times the square of a mean distance.
  [[nodiscard]] double square() const {
    const double swing = std::max(swings_.most, 0.0);
    return std::max({outlier_ - 50 * residuals_.variance(),
                     swing * swing - 40 * swings_.mean() * swings_.mean(), 0.0});
  }

  void serialize(Serializer& state) {
    state("residuals", residuals_);
    state("outlier", outlier_);
    state("steps", steps_);
    state("swings", swings_);
  }

 private:
  SumOfSquares residuals_;
  double outlier_ = 0;
  /// For each level, the swings to it from the level before. Their mean is no matter of luck.
  std::vector<RunningStats> steps_;
  RunningStats swings_;  // as distances from those means
};

}  // namespace brood
