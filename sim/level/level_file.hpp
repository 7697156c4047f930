#pragma once

#include <filesystem>
#include <string>

#include "sim/level/level.hpp"

namespace brood {

/// The file of a level's name: "doom.wad#E1M1:hard" is in doom.wad.
std::filesystem::path file_of_level(const std::filesystem::path& name);

/// Reads a level in the format that its file's extension names. `walls` is the rule for a Tiled
/// map.
Level read_level(const std::filesystem::path& name, const std::string& walls = "");

}  // namespace brood
