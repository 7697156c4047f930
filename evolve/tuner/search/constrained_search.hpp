#pragma once

#include <vector>

#include "evolve/tuner/search/augmented_lagrangian.hpp"
#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/restart.hpp"
#include "evolve/tuner/search/sampling_schedule.hpp"

namespace brood {

/// The search for targets, limits and the rungs of a ladder: one restart, whose centre is measured
/// in each generation and steered toward the constraints.
class ConstrainedSearch final : public RacingSearch {
 public:
  ConstrainedSearch(const Problem& problem, Restart::MakeDistribution make_distribution);

  [[nodiscard]] std::int64_t cost(const Counters& counters) const override;
  void begin(const Counters& counters) override;
  void tell(const Results& results) override;
  /// The centre comes first.
  std::vector<CandidateStats> finish() override;

  [[nodiscard]] std::vector<Genome> finalists() const override;
  void begin_playoff(std::vector<Genome> population, const Counters& counters,
                     std::int64_t budget) override;
  void keep_within(const GeneBounds& bounds) override { bounds_ = bounds; }
  [[nodiscard]] bool needs_room() const override {
    return problem_->goal.constraints.empty() || lagrangian_.far();
  }

 private:
  [[nodiscard]] Counters scheduled(Counters counters) const;
  [[nodiscard]] std::size_t population(const Counters& counters) const;
  [[nodiscard]] std::int64_t children_cost(const Counters& counters) const;
  [[nodiscard]] std::int64_t centre_cost(const Counters& counters) const;
  [[nodiscard]] bool too_narrow() const;
  void look_elsewhere();
  /// The genome at some numbers, `stretch` times as far from the baseline.
  [[nodiscard]] Genome tidied(Numbers numbers, double stretch = 1, double barely = 0.03) const;

  Restart restart_;
  SamplingSchedule schedule_;
  AugmentedLagrangian lagrangian_;
  std::vector<KeptGenome>
      recent_;  // centres, the latest first, which lie on both sides of each constraint
  KeptGenome winner_;
  double on_plateau_ = 0;  // episodes in a row

  GeneBounds bounds_;
  std::vector<Genome> population_;
  std::optional<Race> next_race_;  // the children's, while the centre plays
  CandidateStats centre_;
  Counters begun_;
};

}  // namespace brood
