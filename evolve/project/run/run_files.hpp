// Writing a run's personalities and replays.
#pragma once

#include <filesystem>
#include <optional>

#include "evolve/backends/arena/prepared_levels.hpp"

namespace brood {

class RunFiles {
 public:
  /// `job` and `stages` must outlive it.
  RunFiles(std::filesystem::path folder, const Job& job, const PreparedLevels& stages)
      : folder_(std::move(folder)), job_(&job), stages_(&stages) {}

  /// Replaces those of an `earlier` result, but keeps any personality that the user has edited.
  /// Both give what the user should be told.
  [[nodiscard]] Names write(const RunResult& result, const std::optional<RunResult>& earlier) const;
  /// Writes only those that have gone missing.
  [[nodiscard]] Names restore(const RunResult& result) const;

 private:
  void write_personality(const RunResult& result, const Member& member) const;
  void write_replays(const RunResult& result, const Member& member) const;

  std::filesystem::path folder_;
  const Job* job_;
  const PreparedLevels* stages_;
};

}  // namespace brood
