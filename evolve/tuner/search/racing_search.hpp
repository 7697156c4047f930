#pragma once

#include <optional>

#include "evolve/tuner/search/race.hpp"
#include "evolve/tuner/search/state_parts.hpp"

namespace brood {

/// A search that plays one race at a time. Unless it says otherwise, its state is its `parts_`, and
/// its playoff halves the population until one champion is left.
class RacingSearch : public Search {
 public:
  /// `problem` must outlive it.
  explicit RacingSearch(const Problem& problem) : problem_(&problem) {}
  RacingSearch(const RacingSearch&) = delete;
  RacingSearch& operator=(const RacingSearch&) = delete;

  [[nodiscard]] bool done() const final { return race_->done(); }
  [[nodiscard]] Batch ask() const final { return race_->ask(); }
  void tell(const Results& results) override { race_->tell(results); }
  /// The score of the first, and the mean of all.
  [[nodiscard]] std::vector<double> progress(
      const std::vector<CandidateStats>& candidates) const override {
    Gauge all;
    for (const CandidateStats& candidate : candidates) {
      all.add(problem_->goal.score(candidate.means));
    }
    return {problem_->goal.score(candidates.front().means), all.mean};
  }

  void begin_playoff(std::vector<Genome> population, const Counters& counters,
                     std::int64_t budget) override {
    race_.emplace(*problem_, population, Race::playoff_rounds(population.size(), budget),
                  counters.scenarios, Race::Elimination{});
  }
  PlayoffResult finish_playoff() override { return {race_->candidates()}; }

  [[nodiscard]] SearchState save() const override { return parts_.saved(); }
  void restore(const SearchState& state) override { parts_.restore(state); }

 protected:
  const Problem* problem_;
  std::optional<Race> race_;  // `begin` sets it
  StateParts parts_;
};

/// Each genome once, where it first stands.
inline std::vector<Genome> without_repeats(const std::vector<Genome>& genomes) {
  std::vector<Genome> population;
  for (const Genome& genome : genomes) {
    if (std::find(population.begin(), population.end(), genome) == population.end()) {
      population.push_back(genome);
    }
  }
  return population;
}

}  // namespace brood
