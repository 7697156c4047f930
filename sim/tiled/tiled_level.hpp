#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "sim/level/level.hpp"
#include "support/names.hpp"

namespace brood::tiled {

struct Conversion {
  Level level;
  /// Each rule that names nothing in the map, and what to say of it.
  std::map<std::string, std::string> misfits;
};

/// A cell for each tile, which is wall if any of the rules in `walls` says so. Throws InputError,
/// saying what the map has, if no rule fits or the map is not orthogonal.
Conversion read_level(const std::filesystem::path& path, const Names& walls);

}  // namespace brood::tiled
