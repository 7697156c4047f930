// Keeping a run's files from harm, and other files from a run.
#pragma once

#include <filesystem>

namespace brood {

/// Whether it is what a kill has left of one of a run's files, half written.
bool is_draft(const std::filesystem::path& path);
/// Only the holder of the run's lock may call it.
void remove_drafts(const std::filesystem::path& run);
/// Throws InputError if one of a run's own files is a link, through which a mailed run could have
/// Brood write anywhere.
void expect_no_links(const std::filesystem::path& run);

/// Whether writing to `path` would make or replace one of any run's own files, even through
/// symbolic links. A run's report is not one, since it can be made again.
bool belongs_to_a_run(const std::filesystem::path& path);
/// Whether `path` is a hard link to one of this run's own files.
bool is_linked_to_run(const std::filesystem::path& path, const std::filesystem::path& run);

}  // namespace brood
