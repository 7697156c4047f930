#include "viewer/library/library.hpp"

#include <algorithm>

#include "evolve/project/job/ready.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level_files/level_file.hpp"
#include "sim/replay/replay_file.hpp"
#include "viewer/library/run_subjects.hpp"

namespace brood::viewer {
namespace fs = std::filesystem;
namespace {

Job ready_job_on(const Arena& arena, const Level& level) {
  Job job = ready_job(arena);
  job.backend->maps = {level};
  job.plan.problem.levels = 1;
  job.plan.holdout_levels = 0;
  return job;
}

Library open_run(const fs::path& folder, const std::string& member, const fs::path& member_path) {
  expect_run(folder);
  Library library{.name = folder.string(), .run = RunReader(folder)};
  Job job;
  {
    const RunStore store(folder / store_file);
    job = store.job();
    library.notice = store.other_rules_notice(job).value_or("");
  }
  if (job.backend->arena() == nullptr) {
    throw InputError({folder.string()},
                     "this run is of your own game, so Brood has no pictures of it");
  }
  library.arena = job.subject();
  if (library.notice.empty()) {
    library.simulation = std::make_shared<const Simulation>(std::move(job));
  }
  refresh_library(library);
  if (library.subjects.empty()) {
    throw InputError({folder.string()}, library.notice + ", and it has no replay to watch");
  }
  const std::optional<RunResult>& result = library.run->result();
  if (!result) {
    return member.empty() ? library
                          : throw InputError({folder.string()}, "this run has no members yet");
  }
  library.first = index_of_member(names_of(result->members), member, folder);
  for (std::size_t place = 0; place < result->members.size(); ++place) {
    std::error_code ignored;
    if (fs::equivalent(folder / member_folder(result->members[place]), member_path, ignored)) {
      library.first = place;
    }
  }
  note_edits(folder / member_folder(result->members.at(library.first)), library.notes);
  return library;
}

Library open_replay(const fs::path& file) {
  const auto film = std::make_shared<const Replay>(load_replay(file));
  const Recipe& recipe = film->recipe;
  Library library{.name = file.string(),
                  .arena = recipe.arena,
                  .notice = other_rules_notice(recipe).value_or(""),
                  .subjects = {{.name = film->title, .film = film}}};
  if (!library.notice.empty()) {
    return library;
  }
  const Arena& arena = arena_of(recipe);
  ParameterValues parameters;
  try {
    parameters = parameters_of(recipe);
    Job job = ready_job_on(arena, recipe.level);
    library.player = parameters.player;
    for (const PlayerModel& model : arena.player_models) {
      if (model.values == parameters.player) {
        job.backend->players = {std::string(model.name)};
        library.player.clear();
      }
    }
    library.simulation = std::make_shared<const Simulation>(std::move(job));
  } catch (const InputError& error) {
    library.notice = error.what();  // its scenes can be watched all the same
    return library;
  }
  library.subjects[0].genome = parameters.enemies;
  library.subjects[0].scenario = Scenario{0, static_cast<std::int32_t>(recipe.seed)};
  if (film->title != "baseline") {
    library.subjects.push_back(baseline_subject(library.simulation->job()));
  }
  return library;
}

Library library_of(Job job, const fs::path& file, const std::vector<Personality>& personalities) {
  Library library{.name = file.string(), .arena = job.subject()};
  for (const Level& level : job.backend->maps) {
    library.notes.insert(library.notes.end(), level.notes.begin(), level.notes.end());
  }
  for (const Personality& personality : personalities) {
    if (personality.arena != job.backend->arena()) {
      throw InputError({file.string()}, "this is a personality for " + personality.subject_text() +
                                            ", not for " + job.subject());
    }
    const fs::path own = file.has_filename() ? file.filename() : file.parent_path().filename();
    library.subjects.push_back({.name = personality.name.empty() ? own.string() : personality.name,

                                .about = "From " + file.string() + ".",
                                .genome = personality.genome});
    library.notes.insert(library.notes.end(), personality.notes.begin(), personality.notes.end());
  }
  library.subjects.push_back(baseline_subject(job));
  library.simulation = std::make_shared<const Simulation>(std::move(job));
  return library;
}

Library open_personalities(const fs::path& file, const std::string& member) {
  const std::vector<Personality> personalities = load_personalities(file);
  if (personalities[0].arena == nullptr) {
    throw InputError({file.string()},
                     "this personality is for your own game, so Brood has no pictures of it");
  }
  Library library = library_of(ready_job(*personalities[0].arena), file, personalities);
  library.first = index_of_member(names_of(personalities), member, file);
  return library;
}

}  // namespace

Library open_library(const fs::path& path, const std::string& member) {
  if (path.filename() == store_file) {
    return open_run(path.has_parent_path() ? path.parent_path() : ".", member, {});
  }
  if (fs::is_directory(path) || (!fs::exists(path) && !path.has_extension())) {
    const fs::path above = (path / ".." / "..").lexically_normal();
    const bool in_run = !fs::exists(path / store_file) && fs::exists(path / champion_file) &&
                        fs::exists(above / store_file);
    return in_run ? open_run(above, member, path) : open_run(path, member, {});
  }
  if (lower_case(path.extension().string()) == ".json") {
    return open_personalities(path, member);
  }
  if (lower_case(path.extension().string()) == ".toml") {
    throw InputError({path.string()}, "this is a config; brood evolve makes a run of it, to view");
  }
  index_of_member({}, member, path);
  return open_replay(path);
}

bool refresh_library(Library& library) {
  try {
    if (!library.run || !library.run->refresh()) {
      return false;
    }
    library.subjects = library.simulation ? subjects_of_run(*library.simulation, *library.run)
                                          : filmed_subjects(*library.run);
    return true;
  } catch (const std::logic_error& error) {
    throw InputError({library.name}, std::string("this run is damaged: ") + error.what());
  }
}

Library library_for(const Challenge& challenge) {
  const Arena& named = find_arena(challenge.arena);
  std::vector<Personality> personalities;
  if (!challenge.personality.empty()) {
    personalities = personalities_in(challenge.personality);
  }
  // A personality says whether its kinds are apart.
  const bool is_own = !personalities.empty() && personalities[0].subject() == named.name;
  const Arena& arena = is_own ? *personalities[0].arena : named;
  Library library = library_of(
      challenge.level.empty() ? ready_job(arena)
                              : ready_job_on(arena, read_level(challenge.level, challenge.walls)),
      challenge.personality, personalities);
  library.first = index_of_member(names_of(personalities), challenge.member,
                                  personalities.empty() ? "the baseline" : challenge.personality);
  if (challenge.seed) {
    library.subjects[library.first].scenario = Scenario{0, *challenge.seed};
  }
  return library;
}

}  // namespace brood::viewer
