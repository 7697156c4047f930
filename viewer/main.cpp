// `brood-viewer RUN|FILE`, which `brood view` starts.
#include <filesystem>

#include "evolve/cli/exit_status.hpp"
#include "evolve/cli/printing.hpp"
#include "evolve/store/run_folder.hpp"
#include "sim/replay/replay_file.hpp"
#include "viewer/playback.hpp"
#include "viewer/window.hpp"

namespace brood::viewer {
namespace {

std::vector<Replay> replays_of(const std::filesystem::path& path) {
  std::vector<Replay> replays{load_replay(file_of_run(path, champion_replay_file))};
  if (std::filesystem::exists(path / baseline_replay_file)) {
    replays.push_back(load_replay(path / baseline_replay_file));
  }
  if (const auto notice = other_rules_notice(replays[0].recipe)) {
    cli::print_notes({*notice});
  }
  return replays;
}

int run(const Names& arguments) {
  if (arguments.size() != 1 || arguments[0] == "--help") {
    throw InputError("usage: brood-viewer RUN|FILE");
  }
  Playback playback(replays_of(arguments[0]));
  try {
    open_window(playback);
  } catch (const NoDisplay& error) {
    throw std::runtime_error(std::string("cannot open a window: ") + error.what() +
                             ". Make a GIF instead:\n  brood replay " +
                             cli::shell_word(arguments[0]) + " --gif champion.gif");
  }
  return cli::exit_done;
}

}  // namespace
}  // namespace brood::viewer

int main(int argc, char** argv) {
  return brood::cli::exit_status_of([&] { return brood::viewer::run({argv + 1, argv + argc}); });
}
