// Writing a run's personalities and replays.
#pragma once

#include <filesystem>
#include <optional>

#include "evolve/job/stages.hpp"

namespace brood {

class RunFiles {
 public:
  /// `job` and `stages` must outlive it.
  RunFiles(std::filesystem::path folder, const Job& job, const Stages& stages)
      : folder_(std::move(folder)), job_(&job), stages_(&stages) {}

  /// Replaces those of an `earlier` verdict, but keeps any personality that the user has edited.
  /// Both give what the user should be told.
  [[nodiscard]] Names write(const Verdict& verdict, const std::optional<Verdict>& earlier) const;
  /// Writes only those that have gone missing.
  [[nodiscard]] Names restore(const Verdict& verdict) const;

 private:
  void write_personality(const Verdict& verdict, const Member& member) const;
  void write_replays(const Verdict& verdict, const Member& member) const;

  std::filesystem::path folder_;
  const Job* job_;
  const Stages* stages_;
};

}  // namespace brood
