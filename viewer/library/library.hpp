// Opening what the viewer is given.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "viewer/library/run_reader.hpp"
#include "viewer/library/simulation.hpp"
#include "viewer/library/subject.hpp"

namespace brood::viewer {

struct Library {
  std::string name;  // the run or file, as the user gave it
  std::string arena = {};
  /// It is null if its episodes can be watched but not played again.
  std::shared_ptr<const Simulation> simulation = {};
  std::string notice = {};  // why not
  std::optional<RunReader> run = {};
  std::vector<Subject> subjects = {};  // at least one
  std::size_t first = 0;               // the one to open on
  Values player = {};                  // a replay's, if it is no player model
  Names notes = {};                    // what the user should be told
};

/// A run, a member's folder, a replay or a personality. Throws InputError if it is none of them, is
/// damaged, or is of a newer format.
Library open_library(const std::filesystem::path& path, const std::string& member = "");

/// Catches up with its run, and returns whether that had changed. Throws as `open_library` does.
bool refresh_library(Library& library);

/// What `brood play` is given. All but the arena may be empty.
struct Challenge {
  std::string arena;
  std::string personality = {};
  std::string member = {};
  std::string level = {};
  Names walls = {};
  std::optional<std::int32_t> seed = {};
};

Library library_for(const Challenge& challenge);

}  // namespace brood::viewer
