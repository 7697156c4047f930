// One island's population, which breeds as a natural evolution strategy with mirrored samples.
//
// A pair of children lies at centre ± σ y, where y is standard normal in each number. With w for
// each child's weight, which fitness shaping gives:
//
//     centre ← centre + σ Σ w y
//     σ      ← σ exp(0.25 Σ w y² + 0.02 (path² - 1) + reversion)
//
// The textbook has only the first of those three terms, and under noise its σ shrinks until no
// slope can be seen. So σ widens while the evolution path shows the centre to keep moving one way,
// and under noise it reverts toward a middling size. The exponential is taken as (2 + x) / (2 - x),
// which gives the same bits on any machine.
#pragma once

#include "evolve/tuner/search/categorical.hpp"
#include "evolve/tuner/search/islands/correlations.hpp"
#include "evolve/tuner/search/islands/fitness_shaping.hpp"
#include "evolve/tuner/search/islands/learning_curve.hpp"
#include "evolve/tuner/search/islands/rare_outcomes.hpp"
#include "evolve/tuner/search/prior.hpp"

namespace brood {

/// What an island begins from.
struct Founder {
  Genome genome;
  Prior prior;
  /// For each choice of the space, whether every child keeps its option, which so gets its numbers
  /// tuned. None does if it is empty.
  std::vector<bool> held = {};
};

/// How the pairs of a generation were drawn.
struct Mutations {
  Numbers sigmas;
  std::vector<Numbers> pairs;  // in those sigmas
  std::int64_t unseen = 0;     // the earlier generations that were still in play

  void serialize(Serializer& state) {
    state("sigmas", sigmas);
    state("pairs", pairs);
    state("unseen", unseen);
  }
};

class Island {
 public:
  /// `space` must outlive it.
  Island(const GeneSpace& space, const Founder& founder);

  /// Generations grow with the root of the island's episodes, so that it is quick at first and
  /// exact later, whatever the budget. This one has so many `more` episodes, or a few less.
  [[nodiscard]] Blocks::Layout next_layout(std::int64_t more = 0) const;
  /// It may breed again before it has learnt from these.
  std::pair<std::vector<Genome>, Mutations> breed(const Blocks::Layout& layout, Random& random);
  void learn(const std::vector<Genome>& children, const Mutations& mutations,
             const BlockScores& scores, const RareOutcomes& rare);

  /// Moves to `mixed` in the genes in which that differs from its champion.
  void adopt(const Genome& mixed);
  /// As in a founder.
  [[nodiscard]] std::vector<bool> held() const;

  [[nodiscard]] Genome centre() const { return genome_at(centre_); }
  /// At the mean of its late centres or, without noise, its best child so far.
  [[nodiscard]] Genome champion() const;
  /// Whether each lies within the other's reach in every gene, as on one hill.
  [[nodiscard]] bool overlaps(const Island& other) const;
  /// Whether a gene's value at the `point` lies beyond its children's reach.
  [[nodiscard]] bool is_far(const Gene& gene, const NormalisedPoint& point) const;

  /// That it has bred for.
  [[nodiscard]] std::int64_t episodes() const { return episodes_; }
  [[nodiscard]] const FitnessShaping& shaping() const { return shaping_; }
  [[nodiscard]] const LearningCurve& curve() const { return curve_; }

  void serialize(Serializer& state);

 private:
  /// What a generation tells of one number.
  struct Gradient {
    double slope = 0;           // how far the better children lay from the centre, in sigmas
    double sigma_gradient = 0;  // whether they mutated more than others
    double chance = 0;          // the variance of the slope, were the weights drawn by lot
  };

  /// Factors on what a generation teaches.
  struct Rates {
    double weights = 1;
    double step = 1;  // of the centre, on top of that
    double path = 0;  // on the widening of a sigma
  };

  [[nodiscard]] std::vector<Gradient> gradients(const Ranking& ranking,
                                                const Mutations& mutations) const;
  [[nodiscard]] Rates rates_for(std::size_t children, std::int64_t unseen) const;
  void confine_centre();
  void adapt_sigma(std::size_t number, const Gradient& gradient, double moved, const Rates& rates);
  void widen_sigmas();
  [[nodiscard]] std::vector<std::int32_t> with_held(std::vector<std::int32_t> choices) const;
  [[nodiscard]] Genome genome_at(const Numbers& numbers) const;

  const GeneSpace* space_;
  Numbers centre_;
  Numbers average_;
  Numbers sigmas_;
  Numbers path_;  // the centre's recent movement; by chance alone, each square is 1
  Correlations correlations_;
  Categorical categorical_;
  std::vector<std::int32_t> held_;  // for each choice, its option or else -1

  Genome elite_;  // the best child, or empty
  double elites_fitness_ = 0;

  FitnessShaping shaping_;
  LearningCurve curve_;
  std::int64_t age_ = 0;   // in generations that it has learnt from
  std::int64_t bred_ = 0;  // generations
  std::int64_t episodes_ = 0;
};

}  // namespace brood
