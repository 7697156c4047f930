#include "evolve/output/terminal/how_to_show.hpp"

#include "evolve/project/store/run_folder.hpp"
#include "evolve/project/store/run_store.hpp"

namespace brood {
namespace fs = std::filesystem;

std::optional<std::string> how_to_show(const fs::path& path, const std::string& member) {
  if (!fs::is_regular_file(path / store_file) || fs::exists(path / champion_replay_file)) {
    return std::nullopt;
  }
  const RunStore store(path / store_file);
  const Job job = store.job();
  const std::optional<RunResult> result = store.result();
  if (job.backend->arena() != nullptr) {
    return std::nullopt;
  }
  if (!result) {
    throw InputError({path.string()},
                     "this run of your own game has no champion yet; brood resume finishes it");
  }

  const Member& shown =
      result->members.at(index_of_member(names_of(result->members), member, path));
  const std::string episode =
      job.backend->how_to_watch(job.plan, {shared(shown.genome), shown.holdout.typical});
  return "This run is of your own game, so Brood has no pictures of it." +
         (episode.empty() ? "\n"
                          : " A held-out episode of the " + trimmed(shown.name + " champion") +
                                " is:\n" + episode);
}

}  // namespace brood
