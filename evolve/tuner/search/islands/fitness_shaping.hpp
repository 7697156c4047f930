// Fitness shaping: how much more than the average each child passes on.
//
// The textbook goes by ranks, which are blind to the size of a difference. With rare disasters or
// jackpots they follow the typical episode, and not the mean. So with r for the reliability, which
// is the share of the variance between children that is real:
//
//     weight = r² × (the weight by rank) + (1 - r²) × lead / (its deviation × children)
//
// The second term is linear in every episode, and so follows the mean. Its deviation remembers the
// noise for long, since an outlier that enlarged its own divisor would count for too little.
#pragma once

#include "evolve/tuner/search/islands/blocks.hpp"

namespace brood {

class FitnessShaping {
 public:
  /// Takes in the generation of an island that is `age` generations old with it. `rare_square` is
  /// the square of a rare outcome that the game is known to have.
  void learn(const BlockScores& scores, double age, double rare_square);
  /// They sum to 0. The `scores` must differ.
  [[nodiscard]] std::vector<double> weights(const BlockScores& scores) const;

  /// The variance of an episode that neither its child nor its scenario explains.
  [[nodiscard]] double noise() const;
  /// Whether a child has been seen to score the same in every scenario.
  [[nodiscard]] bool is_exact() const {
    return measured_ > 0 && noise() == 0 && !scenarios_matter_;
  }
  /// The variance of the children's true fitnesses.
  [[nodiscard]] double signal() const { return std::max(signal_, 0.0); }
  /// Of a mean of two episodes, from 0 to 1.
  [[nodiscard]] double reliability() const;
  /// Near 1 if rare outcomes drown the differences between children, and otherwise near 0.
  [[nodiscard]] double blindness() const;

  void serialize(Serializer& state);

 private:
  [[nodiscard]] double signal_in(const BlockScores& scores) const;

  SumOfSquares residuals_;  // they fade with the island's age
  bool scenarios_matter_ = false;
  double rare_square_ = 0;
  double signal_ = 0;
  double measured_ = 0;  // the generations in which each child has played more than once
};

}  // namespace brood
