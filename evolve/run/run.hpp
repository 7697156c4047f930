#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "evolve/run/evaluators.hpp"
#include "evolve/store/run_store.hpp"
#include "evolve/system/posix.hpp"

namespace brood {

/// A job at work in its folder, which it keeps locked.
class Run {
 public:
  struct Settings {
    Machines machines;
    std::function<void(const Progress&)> report = [](const Progress&) {};
    GameLog::Warn warn = [](const std::string&) {};
    /// When it should have ended, with a smaller budget if need be.
    std::optional<std::chrono::steady_clock::time_point> deadline = {};
  };

  /// A new run. Throws InputError, having written nothing, if a level cannot be played or `folder`
  /// holds anything.
  Run(Job job, const std::filesystem::path& folder);

  /// An earlier run, perhaps with a new `budget`.
  Run(const std::filesystem::path& folder, std::optional<std::int64_t> budget);

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::string identity() const { return store_->identity(); }
  /// Whether it had already spent its budget when it was opened.
  [[nodiscard]] bool finished() const { return finished_; }
  /// What its user should be told of the files that `finish` wrote.
  [[nodiscard]] const Names& notes() const { return notes_; }

  /// For a game that has moved.
  void play_in(const std::filesystem::path& folder) { job_.game.value().folder = folder; }
  /// Gives a run that a program made its function again.
  void play_by(GamePlay function) { job_.game.value().function = std::move(function); }

  /// Plays whatever is left, saving each generation, then writes the champions and the replays.
  Verdict finish(const Settings& settings);

 private:
  std::filesystem::path folder_;
  std::optional<FolderLock> lock_;
  std::optional<RunStore> store_;
  Job job_;
  std::optional<Stages> stages_;
  bool finished_ = false;
  Names notes_;
};

}  // namespace brood
