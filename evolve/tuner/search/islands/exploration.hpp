// The search for a higher hill than the leader's. It goes round these steps for as long as the run
// lasts:
//
//   1. crossover   The leader is crossed with the best challenger.
//   2. survey      Random genomes play once each.
//   3. finals      The best of them play again, and the winners found new islands.
//   4. breeding    Each challenger breeds for a while.
//   5. contest     All champions play the same scenarios, and the weak islands leave.
#pragma once

#include "evolve/tuner/search/islands/archipelago.hpp"

namespace brood {

class Exploration {
 public:
  enum class Step : std::uint8_t { crossover, survey, finals, breeding, contest };

  /// With starts, it begins with a contest among them. Both must outlive it.
  Exploration(const Problem& problem, Archipelago& archipelago);

  [[nodiscard]] Step step() const { return step_; }
  /// Whether no island should breed until the present contest has shown where to begin.
  [[nodiscard]] bool chooses_start() const { return step_ == Step::contest && rounds_ == 0; }

  /// These are for every step but the breeding, in a run that has `spent` so many episodes.
  [[nodiscard]] Blocks::Layout layout(std::int64_t spent) const;
  [[nodiscard]] std::vector<Genome> genomes(const Blocks::Layout& layout, Random& random) const;
  void learn(const std::vector<Genome>& played, const BlockScores& scores, std::int64_t spent);
  /// Whether blocks that were loaded could be those of this step.
  [[nodiscard]] bool expects(const Blocks::Layout& loaded) const;
  /// Goes on to the contest.
  void end_breeding() { step_ = Step::contest; }

  /// Of the run's episodes, in which the rest is the leader's.
  [[nodiscard]] double share(std::int64_t spent) const;
  /// Whether neither the leader nor another hill is likely to gain much more.
  [[nodiscard]] bool settled(std::int64_t spent) const;
  /// The variance of an episode in the last contest.
  [[nodiscard]] double noise() const { return noise_; }

  void serialize(Serializer& state);

 private:
  [[nodiscard]] std::int64_t newcomers() const;
  /// For each new island.
  [[nodiscard]] std::int64_t founding_episodes(std::int64_t spent) const;
  void end_contest(const BlockScores& scores, std::int64_t spent);

  const Problem* problem_;
  Archipelago* archipelago_;
  Step step_;
  std::int64_t rounds_ = 0;  // whose islands have been founded
  std::vector<Genome> finalists_;

  std::int64_t surveys_ = 0;  // in which any episode was played
  double survey_mean_ = 0;    // the fitness of a random genome
  double way_ = 0;            // from that to the leader's
  double catch_up_ = 0.7;     // the share of that way that a new island comes
  double gain_ = 0;           // the leader's, over the baseline
  double noise_ = 0;
  std::int64_t overtaken_at_ = 0;  // in episodes
};

}  // namespace brood
