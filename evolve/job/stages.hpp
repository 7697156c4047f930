#pragma once

#include <memory>
#include <string>
#include <vector>

#include "evolve/evaluator/evaluator.hpp"
#include "evolve/job/job.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

/// A job's levels, prepared for play.
class Stages {
 public:
  /// Throws InputError if a level cannot be played. `job` must outlive this.
  explicit Stages(const Job& job);

  [[nodiscard]] Outcome play(const Genome& genome, Trial trial) const;
  [[nodiscard]] std::unique_ptr<Match> start(const Genome& genome, Trial trial) const;
  [[nodiscard]] Replay replay(const Genome& genome, Trial trial, const std::string& title) const;

  /// This must outlive the evaluator.
  [[nodiscard]] std::unique_ptr<Evaluator> evaluator(int threads) const;

 private:
  const Job* job_;
  std::vector<std::unique_ptr<Stage>> stages_;
};

}  // namespace brood
