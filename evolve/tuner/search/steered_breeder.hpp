// The usual search for one thing to maximize, serving a model that has got stuck. It sees each
// episode only as the fitness that the model's augmented Lagrangian gives it.
#pragma once

#include <memory>

#include "evolve/tuner/search/candidate_tally.hpp"

namespace brood {

class SteeredBreeder {
 public:
  SteeredBreeder(const Problem& problem, const Scenarios& scenarios);

  /// The most episodes that its next generation would play. Nothing while one is in play.
  [[nodiscard]] std::optional<std::int64_t> next_cost() const;
  /// The `setups` are those of the rung for which it breeds, and must outlive the generation.
  void begin(std::span<const Setup> setups);
  std::optional<EpisodeRequest> ask();
  /// If this ends a generation, it gives the leader with the means of all that have played in it.
  std::optional<CandidateStats> tell(const EpisodeRecord& episode, double fitness);

  void serialize(Serializer& state);

 private:
  Problem problem_;
  std::size_t metrics_;  // of the game
  std::unique_ptr<Search> search_;
  std::int64_t played_ = 0;

  // These are of the generation in play.
  std::span<const Setup> setups_;
  std::optional<CandidateTally> tally_;
};

}  // namespace brood
