#include "evolve/output/terminal/how_to_show.hpp"

#include "evolve/backends/game/request.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/run_store.hpp"
#include "support/shell_words.hpp"

namespace brood {
namespace fs = std::filesystem;

std::optional<std::string> how_to_show(const fs::path& path, const std::string& member) {
  if (!fs::is_regular_file(path / store_file) || fs::exists(path / champion_replay_file)) {
    return std::nullopt;
  }
  const RunStore store(path / store_file);
  const Job job = store.job();
  const std::optional<RunResult> result = store.result();
  if (!job.game) {
    return std::nullopt;
  }
  if (!result) {
    throw InputError({path.string()},
                     "this run of your own game has no champion yet; brood resume finishes it");
  }
  const Game& game = *job.game;
  const Member& shown =
      result->members.at(index_of_member(names_of(result->members), member, path));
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

}  // namespace brood
