#pragma once

#include <vector>

#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/restart.hpp"
#include "evolve/tuner/search/sampling_schedule.hpp"

namespace brood {

/// The search for a plain goal. It draws each generation from a restart and races it. No score
/// outlives its generation, so luck fades. Once a restart has settled, its best are kept and a new
/// one begins elsewhere.
class BreedingSearch final : public RacingSearch {
 public:
  BreedingSearch(const Problem& problem, Restart::MakeDistribution make_distribution);

  [[nodiscard]] std::int64_t cost(const Counters& counters) const override;
  void begin(const Counters& counters) override;
  std::vector<CandidateStats> finish() override;
  [[nodiscard]] std::vector<Genome> finalists() const override;

 private:
  void begin_restart(const Genome& from, Restart::Prior prior);
  [[nodiscard]] std::size_t population(const Counters& counters) const;
  void learn(const CandidateStats& winner);
  [[nodiscard]] bool settled() const;

  /// Between two restarts, and before the first if there is a start, a generation is a race among
  /// these.
  [[nodiscard]] std::vector<Genome> contenders() const;
  [[nodiscard]] std::int64_t contest_episodes(const Counters& counters) const;
  void end_contest(const std::vector<CandidateStats>& candidates);

  Restart restart_;
  SamplingSchedule schedule_;

  // The state is all in doubles, counts and flags too.
  double restarts_;                  // begun so far
  double resting_;                   // whether it is between two restarts
  KeptGenome winner_;                // of this restart's last generation; without noise, of any
  double record_ = 0;                // the winner's fitness
  double stalled_ = 0;               // generations since it was set
  std::vector<KeptGenome> archive_;  // the best of earlier restarts

  std::vector<Genome> population_;
};

}  // namespace brood
