// A group sequential test of a goal's constraints: the holdout grows until its status is settled.
//
// Each look is a chance to be wrong, so the looks share the usual 2.5% on each side between them,
// by alpha spending. The k-th has 2.5% × 0.38 × 0.6^(k-1), and its interval is wider to match. The
// small first looks, which find the noise and can settle only a game with no chance, have
// far less. So the interval that is reported holds wherever the test has stopped.
//
// An aim that has been met plays no more, unless one that is still open needs the same setups.
#pragma once

#include "evolve/tuner/analysis/scoring.hpp"

namespace brood {

/// One test serves a rung for a whole run, so that a later champion's looks count too.
class SequentialTest {
 public:
  /// It plays so many episodes at most, in all its comparisons.
  explicit SequentialTest(Holdout most) : left_(most) {}

  /// A few episodes may hold none of a game's rare outcomes, and no wider interval makes up for
  /// that. So in a game that may have chance, no test ends with less than a share of what the
  /// search has needed.
  void allow_for_chance(std::int64_t searched);

  /// It plays at least the `fewest` episodes. It ends unsure if the mean lies outside the goal, or
  /// so near its edge that searching on would cost less.
  Comparison compare(const Problem& problem, Scheduler& scheduler, const Genome& champion,
                     const Scenarios& scenarios, std::int64_t fewest);

  /// Whether it has the episodes to judge another champion.
  [[nodiscard]] bool can_go_on() const { return left_.champion >= last_; }

 private:
  Holdout left_;
  std::int64_t fewest_to_end_ = 0;
  std::int64_t last_ = 0;  // the episodes of its last champion
  int looks_ = 0;
  int pilots_ = 0;
};

}  // namespace brood
