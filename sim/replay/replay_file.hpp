// A replay file is one Zstandard frame of JSON; docs/formats.md describes it.
#pragma once

#include <filesystem>

#include "sim/replay/replay.hpp"

namespace brood {

/// The JSON within the file, and back.
std::string replay_text(const Replay& replay);
Replay parse_replay(std::string_view text, const Place& place);

void save_replay(const std::filesystem::path& path, const Replay& replay);

/// Throws InputError if the file is damaged or of a newer format.
Replay load_replay(const std::filesystem::path& path);

}  // namespace brood
