// `brood-viewer RUN|FILE|--gallery`. `brood view` and `brood play` start it with longer rows of
// words, in which an empty one stands for an option that was not given.
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "support/document/toml.hpp"
#include "viewer/app/app.hpp"
#include "viewer/gallery/gallery_walk.hpp"
#include "viewer/ui/commands.hpp"
#include "viewer/window/window.hpp"

namespace brood::viewer {
namespace {

void watch(Application& show, const std::string& instead) {
  try {
    open_window(show);
  } catch (const NoDisplay& error) {
    throw std::runtime_error(
        std::string("cannot open a window: ") + error.what() +
        (instead.empty() ? "" : ". Make a GIF instead:\n  brood replay " + instead));
  }
}

void open_app(Library library, bool to_play) {
  print_notes(library.notes);
  print_notes(library.notice.empty() ? Names{} : Names{library.notice});
  const std::string instead = to_play ? "" : shell_word(library.name) + " --gif champion.gif";
  App app(std::move(library));
  app.ui().log = [](const std::string& text) { tell(text + "\n"); };
  if (to_play) {
    take_over(app.ui());
  }
  watch(app, instead);
}

Challenge challenge_of(const Names& words) {
  Challenge challenge{words[1], words[2], words[3], words[4],
                      Names(words.begin() + 6, words.end())};
  if (!words[5].empty()) {
    challenge.seed = parse_toml_value(words[5], "--seed").whole(0, INT32_MAX);
  }
  return challenge;
}

int run(const Names& words) {
  const std::string usage = "usage: brood-viewer RUN|FILE|--gallery";
  if (words == Names{"--gallery"}) {
    GalleryWalk walk;
    watch(walk, "--gallery --gif gallery");
  } else if (words == Names{"--help"}) {
    print(usage + "\n");
  } else if (words.size() == 1 && !words[0].starts_with("--")) {
    open_app(open_library(words[0]), false);
  } else if (words.size() == 3 && words[0] == "--view") {
    open_app(open_library(words[1], words[2]), false);
  } else if (words.size() >= 6 && words[0] == "--play") {
    open_app(library_for(challenge_of(words)), true);
  } else {
    throw InputError(usage);
  }
  return exit_done;
}

}  // namespace
}  // namespace brood::viewer

int main(int argc, char** argv) {
  return brood::exit_status_of([&] { return brood::viewer::run({argv + 1, argv + argc}); });
}
