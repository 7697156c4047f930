#pragma once

#include <filesystem>

#include "sim/level/level.hpp"

namespace brood {

/// Reads a level in the format that its file's extension names.
Level read_level(const std::filesystem::path& path);

}  // namespace brood
