// A first job for the numbers in a game's data file.
#pragma once

#include <filesystem>

#include "support/names.hpp"

namespace brood {

struct Starter {
  std::string config;         // in TOML, with comments
  std::vector<Names> listed;  // the path and the value of the first few numbers
  std::size_t numbers = 0;
  Names notes = {};
};

/// For a config that is to be saved in `folder`. Throws InputError if the file has no number.
Starter starter_for(const std::filesystem::path& data_file, const std::filesystem::path& folder);

}  // namespace brood
