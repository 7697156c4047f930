#pragma once

#include <memory>
#include <string>
#include <vector>

#include "evolve/backends/common/backend.hpp"

namespace brood {

inline double in_unit(const Metric& metric, std::int64_t count) {
  return static_cast<double>(count * metric.scale.times) / metric.scale.over;
}

/// One of the player models of a backend that has an arena.
const PlayerModel& player_model(const Backend& backend, std::size_t player = 0);

/// The levels of a backend that has an arena, prepared for play. Any thread may use it.
class PreparedLevels {
 public:
  /// Throws InputError if a level cannot be played. `backend` must outlive this.
  explicit PreparedLevels(const Backend& backend);

  [[nodiscard]] const PreparedLevel& at(std::int32_t level) const { return *prepared_.at(level); }

  [[nodiscard]] Outcome play(const Genome& genome, const Scenario& scenario) const;
  /// Plays it, and gives each metric in its unit.
  [[nodiscard]] std::vector<double> measure(const Genome& genome, const Scenario& scenario) const;
  [[nodiscard]] std::unique_ptr<Match> start(const Genome& genome, const Scenario& scenario) const;
  [[nodiscard]] Replay replay(const Genome& genome, const Scenario& scenario,
                              const std::string& title) const;

 private:
  [[nodiscard]] Parameters parameters_of(const Genome& genome, const Scenario& scenario) const;

  const Arena* arena_;
  const std::vector<Level>* levels_;
  std::vector<Derived> derived_;
  std::vector<const PlayerModel*> models_;
  std::vector<std::unique_ptr<PreparedLevel>> prepared_;
};

}  // namespace brood
