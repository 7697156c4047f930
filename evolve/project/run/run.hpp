#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "evolve/project/run/evaluators.hpp"
#include "evolve/project/store/run_store.hpp"
#include "support/system/posix.hpp"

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

  /// New numbers of episodes for an earlier run. Each that is not given stays as it was.
  struct Extension {
    std::optional<std::int64_t> budget = {};
    std::optional<std::int64_t> holdout = {};
    std::optional<std::int64_t> explain = {};
  };

  /// An earlier run. Throws InputError if it has already played more than the extension allows.
  Run(const std::filesystem::path& folder, const Extension& extension);

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::string identity() const { return store_->identity(); }
  /// Whether it had nothing left to play when it was opened.
  [[nodiscard]] bool finished() const { return searched_ && !again_.holdout && !again_.study; }
  /// Whether it had spent its budget by then, so that at most its champions are measured again.
  [[nodiscard]] bool searched() const { return searched_; }
  /// The most episodes that it plays, with those that an unfinished search has already played.
  [[nodiscard]] std::int64_t cost() const;
  /// The episodes that `finish` has played.
  [[nodiscard]] std::int64_t played() const { return played_; }
  /// What its user should be told of what `finish` played and wrote.
  [[nodiscard]] const Names& notes() const { return notes_; }

  /// For a game that has moved.
  void play_in(const std::filesystem::path& folder) { job_.game.value().folder = folder; }
  /// Gives a run that a program made its function again.
  void play_by(GamePlay function) { job_.game.value().function = std::move(function); }

  /// Plays whatever is left, saving each generation, then writes the champions and the replays.
  RunResult finish(const Settings& settings);

 private:
  void extend_measuring(const Extension& extension);

  std::filesystem::path folder_;
  std::optional<FolderLock> lock_;
  std::optional<RunStore> store_;
  Job job_;
  std::optional<PreparedLevels> stages_;
  bool searched_ = false;
  Remeasure again_;
  std::int64_t played_ = 0;
  Names notes_;
};

}  // namespace brood
