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

/// Throws InputError if writing to `out` would replace a file of any run, or the `input`.
void expect_harmless(const std::filesystem::path& out, const std::filesystem::path& input);

}  // namespace brood
