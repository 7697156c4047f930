#include "evolve/store/run_guards.hpp"

#include <algorithm>
#include <array>

#include "evolve/store/run_folder.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

/// Those that hold its results. Its log and its report are not among them.
constexpr std::array result_files{store_file, champion_file, champion_replay_file,
                                  baseline_replay_file, rival_replay_file};

/// A draft's or a journal's name begins with that of its file.
bool is_runs_own(const fs::path& path) {
  const auto begins = [name = path.filename().string()](std::string_view file) {
    return name.starts_with(file);
  };
  return begins(log_file) || begins(report_file) ||
         std::any_of(result_files.begin(), result_files.end(), begins);
}

}  // namespace

bool is_draft(const fs::path& path) {
  return is_runs_own(path) && path.extension().string().starts_with(".part");
}

void remove_drafts(const fs::path& run) {
  for (const fs::path& path : std::vector<fs::path>(fs::recursive_directory_iterator(run), {})) {
    if (std::error_code if_read_only; is_draft(path)) {
      fs::remove(path, if_read_only);
    }
  }
}

void expect_no_links(const fs::path& run) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(run)) {
    const fs::path& path = entry.path();
    if (entry.is_symlink() &&
        (is_runs_own(path) || *path.lexically_relative(run).begin() == "members")) {
      throw InputError({path.string()},
                       "this is a link, and Brood writes no run's file through one; remove it");
    }
  }
}

void expect_harmless(const fs::path& out, const fs::path& input) {
  std::error_code ignored;
  if (fs::equivalent(out, input, ignored)) {
    throw InputError({out.string()}, "this is the file being read; write to another");
  }
  const fs::path folder = fs::weakly_canonical(out, ignored).parent_path();
  const bool in_run = fs::exists(folder / store_file, ignored) ||
                      fs::exists(folder.parent_path().parent_path() / store_file, ignored);
  for (const std::string_view name : result_files) {
    if (in_run && fs::equivalent(out, folder / name, ignored)) {
      throw InputError({out.string()}, "this file is part of a run; write to another");
    }
  }
}

}  // namespace brood
