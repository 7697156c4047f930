#pragma once

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/model/observations.hpp"
#include "evolve/tuner/model/responses.hpp"
#include "evolve/tuner/statistics/sample.hpp"

namespace brood {

/// An experiment while it is played.
class Batch {
 public:
  /// `scenarios` are against the rung's player. `responses` must outlive it.
  Batch(Experiment experiment, const std::vector<Genome>& genomes, Scenarios scenarios,
        const Responses& responses);

  std::optional<EpisodeRequest> ask();
  /// It must be told in the order in which it has asked.
  void tell(const EpisodeRecord& episode);
  [[nodiscard]] bool done() const { return told_ == experiment_.episodes; }
  [[nodiscard]] std::size_t rung() const { return experiment_.rung; }

  /// The experiment, with what it has measured.
  [[nodiscard]] Experiment result() const;

 private:
  /// Of one response.
  struct Collected {
    Sample values;
    bool rate = true;
    double of_first_twin = 0;
    std::vector<RunningStats> differences = {};  // for each pair, as are the means
    std::vector<RunningStats> means = {};
  };

  [[nodiscard]] Scenario scenario_at(std::int64_t number) const;
  /// Which of the genomes plays the episode of that number.
  [[nodiscard]] std::size_t player_of(std::int64_t number) const;
  /// The mean of the levels that a pair has played, over the whole batch.
  [[nodiscard]] double usual_for(std::int64_t pair, const Sample& values) const;

  Experiment experiment_;
  std::vector<SharedGenome> genomes_;
  Scenarios scenarios_;
  std::int64_t stride_;  // from one episode's level to the next one's
  const Responses* responses_;
  std::vector<Collected> collected_;
  std::int64_t asked_ = 0;
  std::int64_t told_ = 0;
};

}  // namespace brood
