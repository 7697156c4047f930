// Commands as a user would type them.
#pragma once

#include <filesystem>
#include <string>

#include "support/names.hpp"

namespace brood {

/// The path as one word that a shell passes on unchanged. Control characters are spelt out, so a
/// word cannot hide anything on a terminal.
std::string shell_word(const std::filesystem::path& path);

std::string shell_line(const Names& command);

}  // namespace brood
