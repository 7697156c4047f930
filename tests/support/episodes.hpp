#pragma once

#include <string>
#include <vector>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/config.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/toml.hpp"

namespace brood::test {

/// It plays on two workers. `job` must outlive it.
std::shared_ptr<Scheduler> scheduler_for(const Job& job);

/// An arena with some `traits`, in TOML, changed from their hand-set values, whatever they cost.
/// With no `levels` or `player`, it has the ready job's.
class Experiment {
 public:
  Experiment(const std::string& arena, const std::string& traits,
             const std::vector<Level>& levels = {}, const std::string& player = "");

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] Replay replay(std::int32_t seed) const {
    return prepared_.replay(genome_, {0, seed}, "test");
  }
  [[nodiscard]] Estimate measure(std::string_view metric, std::int64_t episodes = 200) const;
  [[nodiscard]] const Genome& genome() const { return genome_; }

 private:
  Job job_;
  PreparedLevels prepared_;
  Genome genome_;
};

/// Why the arena cannot be played on these rows.
std::string arena_refusal(std::string_view arena, const std::vector<std::string>& rows);

/// Whether the whole of one interval lies above the other.
inline bool clearly_above(const Estimate& high, const Estimate& low) {
  return high.low() > low.high();
}

}  // namespace brood::test
