#pragma once

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/model/observations.hpp"
#include "evolve/tuner/model/responses.hpp"

namespace brood {

/// An experiment while it is played, setup by setup.
class Batch {
 public:
  /// `scenarios` are over the rung's setups. `responses` must outlive it.
  Batch(Experiment experiment, std::vector<Genome> genomes, Scenarios scenarios,
        const Responses& responses);

  std::optional<EpisodeRequest> ask();
  /// It must be told in the order in which it has asked.
  void tell(const EpisodeRecord& episode) { played_.push_back(episode.metrics); }

  [[nodiscard]] bool done() const { return std::ssize(played_) == experiment_.episodes; }
  [[nodiscard]] std::size_t rung() const { return experiment_.rung; }
  /// The experiment, with what it has measured.
  [[nodiscard]] Experiment result() const;

 private:
  /// A response's value in each episode, for each of the setups in its scope.
  using Values = std::vector<std::vector<double>>;

  [[nodiscard]] std::span<const std::vector<double>> played_in(std::size_t stratum) const;
  [[nodiscard]] Values means_of(const Response& response) const;
  [[nodiscard]] Values pseudo_values_of(const Response& response) const;
  void add_pairs(const Values& values, Experiment& result) const;

  Experiment experiment_;
  std::vector<std::size_t> starts_;
  std::vector<SharedGenome> genomes_;
  Scenarios scenarios_;
  const Responses* responses_;
  std::vector<std::vector<double>> played_;
  std::int64_t asked_ = 0;
};

}  // namespace brood
