// The files of a run, for those who only read them.
#pragma once

#include <filesystem>
#include <string_view>

#include "evolve/project/personality/personality_file.hpp"
#include "evolve/tuner/loop/run_result.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

inline constexpr std::string_view store_file = "run.db";
/// The newest part of the episode log, until that is folded into the store.
inline constexpr std::string_view journal_file = "run.db-episodes";
/// The store as it was before it was brought to today's format.
inline constexpr std::string_view format_1_copy_file = "run.db.format-1";
inline constexpr std::string_view log_file = "game.log";
inline constexpr std::string_view report_file = "report.html";
inline constexpr std::string_view champion_file = "champion.json";
inline constexpr std::string_view champion_replay_file = "champion.replay";
inline constexpr std::string_view baseline_replay_file = "baseline.replay";
inline constexpr std::string_view rival_replay_file = "rival.replay";
inline constexpr std::string_view members_folder = "members";
/// What follows the name of a personality that the user edited, once a longer run has replaced it.
inline constexpr std::string_view kept_edit_suffix = ".edited";

/// Where a member's personality and replays are, within its run: nothing for a lone champion.
std::filesystem::path member_folder(const Member& member);

/// The place among `names` of the one that is `wanted`, or of the first if that is empty. `path` is
/// for the message.
std::size_t index_of_member(const Names& names, const std::string& wanted,
                            const std::filesystem::path& path);

/// Throws InputError unless `path` is a run's folder.
void expect_run(const std::filesystem::path& path);

/// Each of a run's or a file's personalities, or only the one that `member` names.
std::vector<Personality> personalities_in(const std::filesystem::path& path,
                                          const std::string& member = "");
/// Throws InputError if there are several and `member` is empty.
Personality champion_personality(const std::filesystem::path& path, const std::string& member = "");

/// What to watch of a run or a file: for a run of several members, the folder of the one that is
/// named, or else of the first, with a note; otherwise the `path` itself.
std::filesystem::path member_to_watch(const std::filesystem::path& path, const std::string& member,
                                      Names& notes);
/// Adds a note if the personality in a champion's folder has been edited.
void note_edits(const std::filesystem::path& folder, Names& notes);
/// From a champion's folder or the file itself. It adds to `notes` what the watcher should be told.
Replay champion_replay(const std::filesystem::path& path, Names& notes);

}  // namespace brood
