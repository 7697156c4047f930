#include "evolve/project/store/run_guards.hpp"

#include <algorithm>
#include <array>

#include "evolve/project/store/run_folder.hpp"
#include "support/files.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

/// Those that are written whole, by way of a draft.
constexpr std::array drafted_files{store_file,           champion_file,     champion_replay_file,
                                   baseline_replay_file, rival_replay_file, report_file,
                                   format_1_copy_file};

/// Whether `name` is one that `unused_path` gives for this file and suffix.
bool is_named_after(std::string_view name, std::string_view file, std::string_view suffix) {
  const std::string stem = std::string(file).append(suffix);
  return name == stem ||
         (name.starts_with(stem + "-") && name.size() > stem.size() + 1 &&
          name.find_first_not_of("0123456789", stem.size() + 1) == std::string_view::npos);
}

// Some file systems ignore letter case.
bool has_runs_own_name(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  const auto is_beside_store = [&](const char* suffix) {
    return name == std::string(store_file) + suffix;
  };
  return (name != report_file &&
          std::count(drafted_files.begin(), drafted_files.end(), name) > 0) ||
         name == log_file || name == journal_file || is_draft(path) ||
         is_named_after(name, champion_file, kept_edit_suffix) || is_beside_store("-wal") ||
         is_beside_store("-shm") || is_beside_store("-journal");
}

bool holds_a_run(const fs::path& folder) {
  std::error_code if_unreadable;
  return fs::exists(folder / store_file, if_unreadable);
}

/// Whether it is a run's folder of members, or that of one member.
bool is_for_members(const fs::path& path) {
  const fs::path above = path.parent_path();
  return (path.filename() == members_folder && holds_a_run(above)) ||
         (above.filename() == members_folder && holds_a_run(above.parent_path()));
}

/// What is in the run's folder, in its folder of members and in each member's.
std::vector<fs::path> entries_of_run(const fs::path& run) {
  std::vector<fs::path> entries;
  for (fs::recursive_directory_iterator entry(run); entry != fs::end(entry); ++entry) {
    entries.push_back(entry->path());
    if (!is_for_members(entry->path())) {
      entry.disable_recursion_pending();
    }
  }
  return entries;
}

}  // namespace

bool is_draft(const fs::path& path) {
  return std::any_of(drafted_files.begin(), drafted_files.end(), [&](std::string_view file) {
    return is_named_after(path.filename().string(), file, draft_suffix);
  });
}

void remove_drafts(const fs::path& run) {
  for (const fs::path& path : entries_of_run(run)) {
    if (std::error_code if_read_only; is_draft(path)) {
      fs::remove(path, if_read_only);
    }
  }
}

void expect_no_links(const fs::path& run) {
  for (const fs::path& path : entries_of_run(run)) {
    if (fs::is_symlink(path) &&
        (has_runs_own_name(path) || path.filename() == report_file || is_for_members(path))) {
      throw InputError({path.string()},
                       "this is a link, and Brood writes no run's file through one; remove it");
    }
  }
}

bool belongs_to_a_run(const fs::path& path) {
  const std::vector<fs::path> chain = link_chain(path);
  return std::any_of(chain.begin(), chain.end(), [](const fs::path& step) {
    const fs::path folder = step.parent_path();
    return is_for_members(step) ||
           (has_runs_own_name(step) && (holds_a_run(folder) || is_for_members(folder)));
  });
}

bool is_linked_to_run(const fs::path& path, const fs::path& run) {
  const std::vector<fs::path> entries =
      holds_a_run(run) ? entries_of_run(run) : std::vector<fs::path>{};
  return std::any_of(entries.begin(), entries.end(), [&](const fs::path& entry) {
    std::error_code if_missing;
    return has_runs_own_name(entry) && fs::equivalent(entry, path, if_missing);
  });
}

}  // namespace brood
