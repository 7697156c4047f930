// Writing a run's personalities and replays.
#pragma once

#include <filesystem>

#include "evolve/project/job/job.hpp"

namespace brood {

/// Each method gives what the user should be told.
class RunFiles {
 public:
  /// `job` must outlive it. The result is one that was made under those rules.
  RunFiles(std::filesystem::path folder, const Job& job, std::int64_t rules_version)
      : folder_(std::move(folder)), job_(&job), rules_version_(rules_version) {}

  /// Replaces the files of the `earlier` members, but keeps any personality that the user has
  /// edited.
  [[nodiscard]] Names write(const RunResult& result, const std::vector<Member>& earlier) const;
  /// The same for champions that have no scores yet, and so no replays.
  [[nodiscard]] Names write_unmeasured(const std::vector<Member>& members,
                                       const std::vector<Member>& earlier) const;
  /// Writes only those that have gone missing. A run of other rules gets no replays.
  [[nodiscard]] Names restore(const RunResult& result) const;

 private:
  [[nodiscard]] Names make_way(const std::vector<Member>& members,
                               const std::vector<Member>& earlier) const;
  [[nodiscard]] Node origin_of(const Member& member) const;
  void write_personality(const Member& member, const Node& origin) const;
  void write_measured(const RunResult& result, const Member& member) const;
  void write_replays(const RunResult& result, const Member& member) const;

  std::filesystem::path folder_;
  const Job* job_;
  std::int64_t rules_version_;
};

}  // namespace brood
