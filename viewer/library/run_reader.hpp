#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "evolve/project/store/run_store.hpp"

namespace brood::viewer {

/// Keeps up with a run that may still be evolving. It has the store open only for a moment at a
/// time, and only to read, so that it neither changes the run nor holds it up.
class RunReader {
 public:
  explicit RunReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Reads what is new, and returns whether the store had changed. Throws if it is damaged, and
  /// then does not try again until it changes.
  bool refresh();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const std::vector<GenerationBest>& generations() const { return generations_; }
  [[nodiscard]] const std::optional<RunResult>& result() const { return result_; }
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  /// The size and the time of each of the store's files.
  using Stamp = std::vector<std::pair<std::uintmax_t, std::filesystem::file_time_type>>;

  std::filesystem::path folder_;
  Stamp stamp_;
  std::vector<GenerationBest> generations_;
  std::optional<RunResult> result_;
  bool finished_ = false;
};

}  // namespace brood::viewer
