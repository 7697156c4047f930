// The engines for which Brood has an adapter. Their files are in configs/engines.
#pragma once

#include "evolve/project/job/ready.hpp"

namespace brood {

struct Engine {
  std::string_view name;
  std::string_view folder = {};  // in the user's project, for the files below
  std::string_view adapter;      // this and the tiny game's files are paths under configs/engines
  std::vector<std::string_view> tiny_game;
  /// The tiny game's project file, if the engine cannot build a folder that has two of its kind.
  std::filesystem::path sole_project = {};
  std::string (*game_keys)();           // the lines of a job's [game]
  std::string_view own_game_keys = {};  // those for the user's own game, if they differ
  std::string_view before = {};         // what the user must do before any job runs
  std::string_view wiring;              // how a game of the user's own calls the adapter

  [[nodiscard]] ReadyFile adapter_file() const;
  [[nodiscard]] std::string keys_for_own_game() const;
  /// Whether a game of the user's is there, which the tiny one would replace or disturb.
  [[nodiscard]] bool has_project_in(const std::filesystem::path& place) const;
  /// A job and the adapter, and the tiny game unless the job is for the user's own.
  [[nodiscard]] std::vector<ReadyFile> files(bool is_own) const;
};

const std::vector<Engine>& engines();

/// Throws InputError for an unknown name.
const Engine& find_engine(std::string_view name);

}  // namespace brood
