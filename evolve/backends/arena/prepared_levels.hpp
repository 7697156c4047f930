#pragma once

#include <memory>
#include <string>
#include <vector>

#include "evolve/project/job/job.hpp"
#include "evolve/tuner/episodes/evaluator.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

inline double in_unit(const Metric& metric, std::int64_t count) {
  return static_cast<double>(count * metric.scale.times) / metric.scale.over;
}

/// A job's levels, prepared for play.
class PreparedLevels {
 public:
  /// Throws InputError if a level cannot be played. `job` must outlive this.
  explicit PreparedLevels(const Job& job);

  [[nodiscard]] const Stage& stage(std::int32_t level) const { return *stages_.at(level); }

  /// A genome may be followed by a player's values, which then replace the scenario's player model.
  [[nodiscard]] Outcome play(const Genome& genome, Scenario scenario) const;
  /// Plays it, and gives each metric in its unit.
  void measure(const Genome& genome, Scenario scenario, std::span<double> metrics) const;
  [[nodiscard]] std::unique_ptr<Match> start(const Genome& genome, Scenario scenario) const;
  [[nodiscard]] Replay replay(const Genome& genome, Scenario scenario,
                              const std::string& title) const;

  /// For an arena. This must outlive it.
  [[nodiscard]] std::unique_ptr<Evaluator> evaluator(int threads) const;

 private:
  [[nodiscard]] Cast cast_of(const Genome& genome, Scenario scenario) const;

  const Job* job_;
  std::size_t genome_size_;
  std::vector<const PlayerModel*> models_;
  std::vector<std::unique_ptr<Stage>> stages_;
};

}  // namespace brood
