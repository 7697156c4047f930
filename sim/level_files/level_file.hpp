#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "sim/ldtk/project.hpp"
#include "sim/level/wall_rules.hpp"

namespace brood {

/// The file of a level's name: "doom.wad#E1M1:hard" is in doom.wad.
std::filesystem::path file_of_level(const std::filesystem::path& name);

/// The indices of the levels that a user means by `name`, among those whose files have these
/// `names`. A level goes by its file's name, with or without folders and the extension, or by what
/// follows its #.
std::vector<std::size_t> levels_named(const Names& names, const std::string& name);

/// Reads the levels of one job. They share its rules for walls, so one map may lack what a rule
/// names, provided that another has it.
class LevelReader {
 public:
  /// Reads a level in the format that its file's extension names. Only Tiled and LDtk use `walls`.
  Level read(const std::filesystem::path& name, const Names& walls);

  /// Throws InputError if a rule has fitted none of the maps that were read.
  void expect_every_rule_used() const;

 private:
  /// Takes note of the rules that have fitted it.
  Level noted(Conversion conversion, const Names& walls);

  std::optional<ldtk::Project> project_;  // the latest, which the next level is likely to share
  std::set<std::string> used_rules_;
  std::map<std::string, std::string> complaints_;  // for each rule that some map does not fit
};

/// Reads a level that stands alone, so that every rule must fit it.
Level read_level(const std::filesystem::path& name, const Names& walls = {});

}  // namespace brood
