// A check's episodes in its JSON, so that a later check can be set beside them seed by seed.
#pragma once

#include <filesystem>

#include "evolve/project/job/job.hpp"
#include "evolve/tuner/analysis/drift.hpp"

namespace brood {

/// A gene whose value is not what it was in the earlier check. A side that lacks it is empty.
struct ValueChange {
  std::string name;
  std::string before;
  std::string now;
};

/// The check of a goal, or of one rung of a ladder.
struct RungCheck {
  Job job;
  Rung rung;
  Genome genome;
  Check check = {};
  std::vector<Drift> drifts = {};  // since an earlier check
  std::vector<ValueChange> changes = {};
  std::int64_t new_setups = 0;  // that the earlier check did not play
};

Node check_record(const RungCheck& checked);

class EarlierCheck {
 public:
  /// Throws InputError if the file is not what `brood check --json` prints.
  explicit EarlierCheck(const std::filesystem::path& path);

  /// Throws InputError if it has no episode that this rung's check will play too.
  void expect_comparable(const Job& job, const Rung& rung) const;
  /// Fills in the drifts and the changes.
  void compare(RungCheck& checked) const;

 private:
  [[nodiscard]] const Node& record_of(const Rung& rung) const;
  [[nodiscard]] EpisodesBySeed episodes_for(const Job& job, const Rung& rung) const;

  Node document_;
};

}  // namespace brood
