#pragma once

#include <cstdint>
#include <vector>

#include "evolve/tuner/episodes/evaluator.hpp"

namespace brood {

/// Passes episodes on to an evaluator, counts them, and watches whether their seeds change
/// anything.
class Census final : public Evaluator {
 public:
  /// `evaluator` must outlive it.
  explicit Census(Evaluator& evaluator) : evaluator_(&evaluator) {}

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override;

  [[nodiscard]] std::int64_t played() const { return played_; }
  /// Whether many episodes that differed only in their seeds all gave the same metrics. A game that
  /// has only ever been won, or only lost, shows nothing of its seeds.
  [[nodiscard]] bool seeds_ignored() const;

 private:
  void watch(const Results& results, std::span<const Scenario> scenarios);

  Evaluator* evaluator_;
  std::int64_t played_ = 0;
  std::int64_t repeats_ = 0;  // pairs of episodes that differed only in their seeds
  bool seeds_matter_ = false;
  bool telling_ = false;  // whether some metric has been other than always 0 or always 1
  std::vector<double> first_;
};

}  // namespace brood
