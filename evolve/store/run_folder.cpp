#include "evolve/store/run_folder.hpp"

#include "evolve/cli/printing.hpp"
#include "evolve/game/request.hpp"
#include "evolve/store/run_store.hpp"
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

bool champion_is_edited(const fs::path& folder) {
  try {
    return load_personality(folder / champion_file).edited;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

void expect_run(const fs::path& path) {
  if (!fs::exists(path)) {
    throw InputError({path.string()}, "there is no such run");
  }
  if (!fs::is_regular_file(path / store_file)) {
    throw InputError({path.string()},
                     "this is not a run: expected a folder that holds " + std::string(store_file));
  }
}

Personality champion_personality(const fs::path& path) {
  return load_personality(file_of_run(path, champion_file, ".replay"));
}

Replay champion_replay(const fs::path& path, Names& notes) {
  Replay replay = load_replay(file_of_run(path, champion_replay_file, ".json"));
  if (const auto notice = other_rules_notice(replay.recipe)) {
    notes.push_back(*notice);
  }
  if (fs::is_directory(path) && champion_is_edited(path)) {
    notes.emplace_back("this is the champion as it was bred, without your edits to champion.json");
  }
  return replay;
}

void expect_harmless(const fs::path& out, const fs::path& input) {
  std::error_code ignored;
  if (fs::equivalent(out, input, ignored)) {
    throw InputError({out.string()}, "this is the file being read; write to another");
  }
  const fs::path folder = fs::weakly_canonical(out, ignored).parent_path();
  for (const std::string_view name :
       {store_file, champion_file, champion_replay_file, baseline_replay_file}) {
    if (fs::equivalent(out, folder / name, ignored) && fs::exists(folder / store_file, ignored)) {
      throw InputError({out.string()}, "this file is part of a run; write to another");
    }
  }
}

std::optional<std::string> how_to_show(const fs::path& path) {
  if (!fs::is_regular_file(path / store_file) || fs::exists(path / champion_replay_file)) {
    return std::nullopt;
  }
  const RunStore store(path / store_file);
  const Job job = store.job();
  const std::optional<Verdict> verdict = store.verdict();
  if (!job.game || !verdict) {
    return std::nullopt;
  }
  const Game& game = *job.game;
  const std::string request =
      RequestWriter(job).line(1, verdict->champion, verdict->holdout.typical);
  const std::string text =
      "This run is of your own game, so Brood has no pictures of it. The champion's median episode "
      "is:\n" +
      request;
  if (game.protocol == Game::Protocol::in_process) {
    return text;
  }
  return text + "To play it, save that line as request.json in " + cli::shell_word(game.folder) +
         " and run there:\n  " +
         (game.protocol == Game::Protocol::once
              ? "BROOD_REQUEST=request.json BROOD_REPLY=reply.json " + cli::shell_line(game.command)
              : cli::shell_line(game.command) + " < request.json") +
         "\n";
}

}  // namespace brood
