// `cmaes`: CMA-ES with restarts, for a goal of one objective. Each generation is drawn from a
// search distribution and raced, and the distribution moves toward the better ranks. No score
// outlives its generation, so luck fades. Once the distribution has settled, its best go to an
// archive, and it restarts from a random genome.
#pragma once

#include <vector>

#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/restart.hpp"

namespace brood {

class CmaesSearch final : public RacingSearch {
 public:
  CmaesSearch(const Problem& problem, const Scenarios& scenarios);

  void begin() override;
  [[nodiscard]] Shortlist shortlist() const override;
  void serialize(Serializer& state) override;

 private:
  [[nodiscard]] std::int64_t cost() const override;
  std::optional<Generation> end_race(const Race& race) override;

  void begin_restart(const Genome& from, Prior prior);
  [[nodiscard]] std::size_t population() const;
  void learn(const Race& race, const CandidateStats& winner);
  [[nodiscard]] bool settled() const;

  /// Between two restarts, and before the first if the job has starts, a generation is a contest
  /// among these.
  [[nodiscard]] std::vector<Genome> contenders() const;
  [[nodiscard]] std::int64_t contest_episodes() const;
  void end_contest(const std::vector<CandidateStats>& ranked);

  Restart restart_;
  SamplingSchedule schedule_;
  int restarts_;  // begun so far, with the first
  bool between_restarts_;
  Genome winner_;  // of this restart's last generation; without noise, of any
  double winners_fitness_ = 0;
  int stalled_ = 0;              // generations since the winner was set
  std::vector<Genome> archive_;  // the best of earlier restarts

  std::vector<Genome> children_;  // of the generation in play
};

}  // namespace brood
