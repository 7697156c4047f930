#pragma once

#include <cstddef>
#include <string>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/job.hpp"

namespace brood::viewer {

/// All of an episode but the enemies, and the goal by which it is judged.
struct Setting {
  Scenario scenario;
  std::size_t rung = 0;
  Values player = {};  // if it is none of the job's player models

  /// Another scenario, against the same player.
  [[nodiscard]] Scenario in(Scenario other) const {
    other.player_traits = player;
    return other;
  }

  friend bool operator==(const Setting&, const Setting&) = default;
};

/// Where personalities can be played. It never changes, so any thread may use it.
class Simulation {
 public:
  /// For an arena's job. Throws InputError if a level cannot be played.
  explicit Simulation(Job job) : job_(std::move(job)), levels_(*job_.backend) {}
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] const PreparedLevels& levels() const { return levels_; }
  /// Each trait over its arena's whole range, within the job's allowances.
  [[nodiscard]] const GeneSet& traits() const { return traits_; }
  [[nodiscard]] const Goal& goal(std::size_t rung) const { return rungs_.at(rung).goal; }
  /// The held-out scenarios of a rung.
  [[nodiscard]] Scenarios scenarios(std::size_t rung) const {
    return job_.plan.holdout_scenarios(rungs_.at(rung));
  }
  /// The columns of `Scores` that a rung's goal is about; its score is first.
  [[nodiscard]] const std::vector<std::size_t>& columns(std::size_t rung) const {
    return columns_.at(rung);
  }

  /// Throws InputError unless these can be played, as a damaged run's may not.
  void check(const Genome& genome, const Setting& setting) const;

 private:
  [[nodiscard]] GeneSet whole_traits() const;
  [[nodiscard]] std::vector<std::vector<std::size_t>> columns_of_rungs() const;

  Job job_;
  PreparedLevels levels_;
  std::vector<Rung> rungs_ = job_.plan.rungs();
  GeneSet traits_ = whole_traits();
  std::vector<std::vector<std::size_t>> columns_ = columns_of_rungs();
};

}  // namespace brood::viewer
