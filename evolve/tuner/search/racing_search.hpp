#pragma once

#include <algorithm>
#include <optional>

#include "evolve/tuner/search/race.hpp"
#include "evolve/tuner/search/sampling_schedule.hpp"

namespace brood {

/// Each genome once, where it first stands.
inline std::vector<Genome> without_repeats(const std::vector<Genome>& genomes) {
  std::vector<Genome> distinct;
  for (const Genome& genome : genomes) {
    if (std::find(distinct.begin(), distinct.end(), genome) == distinct.end()) {
      distinct.push_back(genome);
    }
  }
  return distinct;
}

/// The report of a generation that seeks one champion, whose first candidate leads.
inline Generation generation_of(const Goal& goal, std::vector<CandidateStats> candidates) {
  RunningStats scores;
  for (const CandidateStats& candidate : candidates) {
    if (!candidate.all_failed()) {
      scores.add(goal.score(candidate.means));
    }
  }
  Generation generation{{}, {goal.score(candidates.front().means), scores.mean()}};
  generation.candidates = std::move(candidates);
  return generation;
}

/// The common part of searches whose generation is one race, or one after another, and which begin
/// no generation until the last has ended.
class RacingSearch : public Search {
 public:
  /// `problem` must outlive it.
  RacingSearch(const Problem& problem, const Scenarios& scenarios)
      : problem_(&problem), scenarios_(scenarios) {}

  [[nodiscard]] std::optional<std::int64_t> reach() const final {
    return race_ ? std::nullopt : std::optional(counters_.episodes + cost());
  }

  std::optional<EpisodeRequest> ask() final { return race_ ? race_->ask() : std::nullopt; }

  std::optional<Generation> tell(const EpisodeRecord& episode) override {
    race_.value().tell(episode);
    if (!race_->done()) {
      return std::nullopt;
    }
    const Race ended = std::move(*race_);
    race_.reset();
    counters_.scenarios = ended.next_scenario();
    played_ += ended.played();
    std::optional<Generation> generation = end_race(ended);
    if (generation) {
      ++counters_.generations;
      counters_.episodes = played_;
    }
    return generation;
  }

  void serialize(Serializer& state) override {
    state("counters", counters_);
    played_ = counters_.episodes;
  }

 protected:
  /// The most episodes that the next generation would play.
  [[nodiscard]] virtual std::int64_t cost() const = 0;
  /// It either ends the generation or starts another race.
  virtual std::optional<Generation> end_race(const Race& race) = 0;

  /// The race takes the first scenarios that no earlier one has used.
  void start_race(const std::vector<Genome>& entrants, Race::Rules rules) {
    rules.first_scenario = counters_.scenarios;
    race_.emplace(*problem_, scenarios_, entrants, std::move(rules));
  }

  const Problem* problem_;
  Counters counters_;  // the generation in play is in none of them but the scenarios

 private:
  Scenarios scenarios_;
  std::optional<Race> race_;
  std::int64_t played_ = 0;  // with the races of the generation in play
};

}  // namespace brood
