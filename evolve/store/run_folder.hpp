// The files of a run, for those who only read them.
#pragma once

#include <filesystem>
#include <string_view>

#include "evolve/personality/personality_file.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

inline constexpr std::string_view store_file = "run.db";
inline constexpr std::string_view log_file = "game.log";
inline constexpr std::string_view champion_file = "champion.json";
inline constexpr std::string_view champion_replay_file = "champion.replay";
inline constexpr std::string_view baseline_replay_file = "baseline.replay";

/// Throws InputError unless `path` is a run's folder.
void expect_run(const std::filesystem::path& path);

/// Each takes a run's folder or the file itself.
Personality champion_personality(const std::filesystem::path& path);
/// It adds to `notes` what the watcher should be told.
Replay champion_replay(const std::filesystem::path& path, Names& notes);

/// For a finished run of the user's own game, which has no pictures: the request and the command
/// that show its champion in the game itself. Nothing for any other path. It starts no program.
std::optional<std::string> how_to_show(const std::filesystem::path& path);

/// Throws InputError if writing to `out` would replace a file of any run, or the `input`.
void expect_harmless(const std::filesystem::path& out, const std::filesystem::path& input);

}  // namespace brood
