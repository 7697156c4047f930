#include "evolve/cli/how_to_show.hpp"

#include "evolve/game/request.hpp"
#include "evolve/store/run_folder.hpp"
#include "evolve/store/run_store.hpp"
#include "evolve/words/shell_words.hpp"

namespace brood::cli {
namespace fs = std::filesystem;

std::optional<std::string> how_to_show(const fs::path& path, const std::string& member) {
  if (!fs::is_regular_file(path / store_file) || fs::exists(path / champion_replay_file)) {
    return std::nullopt;
  }
  const RunStore store(path / store_file);
  const Job job = store.job();
  const std::optional<Verdict> verdict = store.verdict();
  if (!job.game) {
    return std::nullopt;
  }
  if (!verdict) {
    throw InputError({path.string()},
                     "this run of your own game has no champion yet; brood resume finishes it");
  }
  const Game& game = *job.game;
  const Member& shown =
      verdict->members.at(place_of_member(names_of(verdict->members), member, path));
  const std::string text =
      "This run is of your own game, so Brood has no pictures of it. A held-out episode of the " +
      trimmed(shown.name + " champion") + " is:\n" +
      RequestWriter(job).line(1, shown.genome, shown.holdout.typical);
  if (game.protocol == Game::Protocol::in_process) {
    return text;
  }
  return text + "To play it, save that line as request.json in " + shell_word(game.folder) +
         " and run there:\n  " +
         (game.protocol == Game::Protocol::once
              ? "BROOD_REQUEST=request.json BROOD_REPLY=reply.json " + shell_line(game.command)
              : shell_line(game.command) + " < request.json") +
         "\n";
}

}  // namespace brood::cli
