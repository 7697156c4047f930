#include "evolve/project/store/run_folder.hpp"

#include <algorithm>

#include "evolve/project/store/run_guards.hpp"
#include "evolve/project/store/run_store.hpp"
#include "sim/replay/replay_file.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

/// `mistaken` is the extension of the file that is easily given in its place.
fs::path file_of_run(const fs::path& path, std::string_view name, std::string_view mistaken) {
  if (path.extension() == mistaken && fs::is_regular_file(path)) {
    throw InputError({path.string()},
                     "expected a run's folder or a file like its " + std::string(name));
  }
  if (!fs::is_directory(path)) {
    return path;
  }
  if (!fs::exists(path / name)) {
    expect_run(path);
    throw InputError({path.string()},
                     "this run has no " + std::string(name) + " yet; brood resume finishes it");
  }
  return path / name;
}

/// A run's members, if it has finished with any but a lone champion.
std::vector<Member> named_members(const fs::path& path) {
  if (!fs::is_regular_file(path / store_file) || !fs::is_directory(path / members_folder)) {
    return {};
  }
  return RunStore(path / store_file).champions();
}

}  // namespace

// Any other name might not be fit for a folder.
fs::path member_folder(const Member& member) {
  if (member.name.empty()) {
    return {};
  }
  const bool plain =
      lower_case(member.name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
      std::string::npos;
  return fs::path(members_folder) /
         (plain ? member.name : "rung." + std::to_string(member.rung + 1));
}

std::size_t index_of_member(const Names& names, const std::string& wanted, const fs::path& path) {
  if (!wanted.empty() && (names.empty() || names[0].empty())) {
    throw InputError({path.string()}, "this has one champion, so there is no --member to pick");
  }
  return wanted.empty() ? 0 : index_of_name(names, wanted, "member", {path.string()});
}

void expect_run(const fs::path& path) {
  if (!fs::exists(path)) {
    throw InputError({path.string()}, "there is no such run");
  }
  if (fs::is_directory(path) && std::all_of(fs::directory_iterator(path), {}, is_draft)) {
    throw InputError({path.string()},
                     "this is not a run: none has begun here, so brood evolve can use the folder");
  }
  if (!fs::is_regular_file(path / store_file)) {
    throw InputError({path.string()},
                     "this is not a run: expected a folder that holds " + std::string(store_file));
  }
}

std::vector<Personality> personalities_in(const fs::path& path, const std::string& member) {
  const std::vector<Member> members = named_members(path);
  if (members.empty()) {
    std::vector<Personality> all = load_personalities(file_of_run(path, champion_file, ".replay"));
    if (!member.empty()) {
      all = {Personality(all[index_of_member(names_of(all), member, path)])};
      all[0].name.clear();
    }
    return all;
  }
  if (!member.empty()) {
    return {load_personality(
        path / member_folder(members[index_of_member(names_of(members), member, path)]) /
        champion_file)};
  }
  std::vector<Personality> all;
  for (const Member& one : members) {
    all.emplace_back(load_personality(path / member_folder(one) / champion_file)).name = one.name;
  }
  return all;
}

Personality champion_personality(const fs::path& path, const std::string& member) {
  const std::vector<Personality> all = personalities_in(path, member);
  if (all.size() > 1) {
    throw InputError({path.string()}, "this has several members; pick one of " +
                                          listed(names_of(all)) +
                                          ", with --member or by its folder under members/");
  }
  return all[0];
}

fs::path member_to_watch(const fs::path& path, const std::string& member, Names& notes) {
  if (!member.empty() && !fs::exists(path)) {
    expect_run(path);
  }
  const std::vector<Member> members = named_members(path);
  const std::size_t place = index_of_member(names_of(members), member, path);
  if (member.empty() && members.size() > 1) {
    notes.push_back("this is the first member; --member picks any of " + listed(names_of(members)));
  }
  return members.empty() ? path : path / member_folder(members[place]);
}

void note_edits(const fs::path& folder, Names& notes) {
  try {
    if (load_personality(folder / champion_file).edited) {
      notes.push_back("this is the champion as it was bred, without your edits to " +
                      (folder / champion_file).string());
    }
  } catch (const InputError&) {
    return;  // what is shown does not come from that file
  }
}

Replay champion_replay(const fs::path& path, Names& notes) {
  Replay replay = load_replay(file_of_run(path, champion_replay_file, ".json"));
  if (const auto notice = other_rules_notice(replay.recipe)) {
    notes.push_back(*notice);
  }
  note_edits(path, notes);
  return replay;
}

}  // namespace brood
