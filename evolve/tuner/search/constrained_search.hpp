// An evolution strategy for targets, limits and the rungs of a ladder. In each generation the
// centre of the search distribution plays first, and then the children. The distribution moves
// toward the children that an augmented Lagrangian values most.
#pragma once

#include <vector>

#include "evolve/tuner/search/augmented_lagrangian.hpp"
#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/restart.hpp"

namespace brood {

class ConstrainedSearch final : public RacingSearch {
 public:
  ConstrainedSearch(const Problem& problem, const Scenarios& scenarios,
                    Restart::MakeDistribution make_distribution);

  void begin(const GeneBounds& bounds) override;
  [[nodiscard]] Shortlist shortlist() const override;
  void serialize(Serializer& state) override;

 private:
  [[nodiscard]] std::int64_t cost() const override;
  std::optional<Generation> end_race(const Race& race) override;
  /// In the generation that it gives, the centre comes first.
  Generation learn(const Race& race, const CandidateStats& centre);

  /// The counters by which the sampling schedule sizes a generation.
  [[nodiscard]] Counters scheduled() const;
  [[nodiscard]] std::size_t population() const;
  [[nodiscard]] std::int64_t children_cost() const;
  [[nodiscard]] std::int64_t centre_cost() const;
  [[nodiscard]] bool too_narrow() const;
  void look_elsewhere();
  /// The genome at some numbers, `stretch` times as far from the baseline. A number that has moved
  /// by less than `barely` of its range may go back to its default.
  [[nodiscard]] Genome tidied(Numbers numbers, double stretch = 1, double barely = 0.03) const;
  [[nodiscard]] Genome bounded(const Genome& genome) const {
    return bounds_.admit(genome).value_or(genome);
  }

  Restart restart_;
  SamplingSchedule schedule_;
  AugmentedLagrangian lagrangian_;
  std::vector<Genome> recent_centres_;  // the latest first; they lie on both sides of each target
  Genome winner_;
  std::int64_t plateau_episodes_ = 0;  // in a row

  // These are of the generation in play.
  GeneBounds bounds_;
  std::vector<Genome> children_;
  std::optional<CandidateStats> centre_;  // once it has played
};

}  // namespace brood
