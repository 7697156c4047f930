// The files of a run, for those who only read them.
#pragma once

#include <filesystem>
#include <string_view>

namespace brood {

inline constexpr std::string_view store_file = "run.db";
inline constexpr std::string_view champion_file = "champion.json";
inline constexpr std::string_view champion_replay_file = "champion.replay";
inline constexpr std::string_view baseline_replay_file = "baseline.replay";

/// Throws InputError unless `path` is a run's folder.
void expect_run(const std::filesystem::path& path);

/// The file of that `name` if `path` is a folder, and otherwise `path` itself. Throws InputError if
/// the folder is no run, or a run that has not yet made the file.
std::filesystem::path file_of_run(const std::filesystem::path& path, std::string_view name);

}  // namespace brood
