// `brood-viewer RUN|FILE|--gallery`, which `brood view` starts.
#include <filesystem>

#include "evolve/cli/exit_status.hpp"
#include "evolve/cli/printing.hpp"
#include "evolve/store/run_folder.hpp"
#include "sim/replay/replay_file.hpp"
#include "viewer/gallery_walk.hpp"
#include "viewer/playback.hpp"
#include "viewer/window.hpp"

namespace brood::viewer {
namespace {

std::vector<Replay> replays_of(const std::filesystem::path& given) {
  Names notes;
  const std::filesystem::path path = member_to_watch(given, "", notes);
  std::vector<Replay> replays{champion_replay(path, notes)};
  try {
    if (std::filesystem::is_directory(path)) {
      replays.push_back(load_replay(path / baseline_replay_file));
    }
  } catch (const InputError& error) {
    notes.push_back(std::string("there is no baseline to compare with. ") + error.what());
  }
  cli::print_notes(notes);
  return replays;
}

void watch(Show&& show, const std::string& instead) {
  try {
    open_window(show);
  } catch (const NoDisplay& error) {
    throw std::runtime_error(std::string("cannot open a window: ") + error.what() +
                             ". Make a GIF instead:\n  brood replay " + instead);
  }
}

int run(const Names& arguments) {
  const std::string usage = "usage: brood-viewer RUN|FILE|--gallery";
  if (arguments == Names{"--gallery"}) {
    watch(GalleryWalk(), "--gallery --gif gallery");
  } else if (arguments == Names{"--help"}) {
    cli::print(usage + "\n");
  } else if (arguments.size() == 1 && !arguments[0].starts_with("--")) {
    watch(Playback(replays_of(arguments[0])),
          cli::shell_word(arguments[0]) + " --gif champion.gif");
  } else {
    throw InputError(usage);
  }
  return cli::exit_done;
}

}  // namespace
}  // namespace brood::viewer

int main(int argc, char** argv) {
  return brood::cli::exit_status_of([&] { return brood::viewer::run({argv + 1, argv + argc}); });
}
