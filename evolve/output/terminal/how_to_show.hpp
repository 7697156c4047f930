#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace brood {

/// For a run of the user's own game, which has no pictures: the request and the command
/// that show a champion in the game itself. Nothing for any other path. It starts no program.
std::optional<std::string> how_to_show(const std::filesystem::path& path,
                                       const std::string& member);

}  // namespace brood
