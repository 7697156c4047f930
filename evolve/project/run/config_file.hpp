#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "evolve/project/job/job.hpp"

namespace brood {

/// A value from the command line that takes the place of one in a config.
struct Override {
  Names keys;          // the outermost first
  std::string value;   // in TOML
  std::string source;  // what messages call it

  /// From the KEY=VALUE after `--set`. Dots part the keys, unless they are within quotes.
  static Override parse(const std::string& assignment);
};

/// Paths in the file are relative to it, and paths in an override to the current folder. So
/// `access` needs no `folder_of`.
Job load_job(const std::filesystem::path& path, const std::vector<Override>& overrides = {},
             DataAccess access = {});

}  // namespace brood
