#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "evolve/tuner/loop/evolution.hpp"

namespace brood {

/// A run's searches, one for each rung. Whichever has spent least plays next, so that none depends
/// on how far another will get. Each has the whole budget to itself.
class Searches {
 public:
  /// `plan` and `evaluator` must outlive it.
  Searches(const Plan& plan, Evaluator& evaluator);

  /// The most that the one whose turn it is may have spent after its next generation.
  [[nodiscard]] std::int64_t reach() const;
  Generation play_generation();
  /// Each spends what is left of `budget`.
  std::vector<PlayoffResult> play_off(std::int64_t budget);
  /// Of all together.
  [[nodiscard]] Counters counters() const;

  [[nodiscard]] SearchState save() const;
  void restore(const SearchState& state);

 private:
  struct Climber {
    Problem problem;
    Scenarios scenarios;
    std::unique_ptr<Search> search = {};
    Counters counters = {};
  };

  [[nodiscard]] std::size_t next() const;
  std::vector<Genome> finalists_of(std::size_t rung);
  void play_out(Climber& climber);

  Evaluator* evaluator_;
  const GeneSet* genes_;
  std::vector<Genome> held_;      // for each rung, where its marked genes stand
  std::deque<Climber> climbers_;  // which must not move
};

}  // namespace brood
