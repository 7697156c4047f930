// The real program in a real window, under Xvfb.
#include "sim/picture/image_files.hpp"
#include "sim/replay/replay_file.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"
#include "viewer/playback.hpp"

namespace brood::test {
namespace {

class Desktop {
 public:
  explicit Desktop(const Scratch& scratch)
      : scratch_(&scratch),
        server_(scratch.path(),
                "exec Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset") {
    REQUIRE(eventually([&] { return server_.out_so_far().ends_with('\n'); }));
    setting_ = "unset WAYLAND_DISPLAY SDL_VIDEODRIVER; export DISPLAY=:" + server_.out_so_far();
  }

  [[nodiscard]] Process start(const std::string& command) const {
    return {scratch_->path(), setting_ + "exec " + command};
  }
  Ended run(const std::string& command) const { return shell(*scratch_, setting_ + command); }
  void press(const std::string& keys) const {
    REQUIRE(run("xdotool search --name ^Brood: windowfocus --sync && xdotool key " + keys).status ==
            0);
  }
  [[nodiscard]] bool title_becomes(const std::string& part) const {
    return eventually([&] {
      return run("xdotool search --onlyvisible --name ^Brood: getwindowname").out.find(part) !=
             std::string::npos;
    });
  }

  /// Whether the middle of each pixel of `picture` shows in its place in the 4:3 `area`.
  [[nodiscard]] bool shows(const Picture& picture, const std::string& area) const {
    scratch_->write("expected.png", encode_png(picture));
    return eventually([&] {
      return run("import -window \"$(xdotool search --name ^Brood:)\" png:- | convert - -crop " +
                 area +
                 " +repage -sample '320x200!' shown.png && compare -metric AE -fuzz 3% shown.png "
                 "expected.png null:")
                 .status == 0;
    });
  }

 private:
  const Scratch* scratch_;
  Process server_;
  std::string setting_;
};

}  // namespace

TEST_CASE("The viewer plays in a window, crisp at 4:3, and answers real keys") {
  const Scratch scratch;
  const Replay replay = Experiment("dungeon", "").replay(1);
  save_replay(scratch / "a.replay", replay);
  const Desktop desktop(scratch);
  Process program = desktop.start("brood view a.replay");
  REQUIRE(desktop.title_becomes("playing, speed 1"));

  desktop.press("Up Up Up Up");
  CHECK(desktop.title_becomes("speed 16"));
  CHECK(desktop.title_becomes("ended at tick " + std::to_string(replay.last_tick())));
  desktop.press("Down Down Down Down space space");
  CHECK(desktop.title_becomes("paused"));
  desktop.press("Home Right Right Right Right Left s f t");
  CHECK(desktop.title_becomes("paused at tick 3, speed 1"));

  viewer::Playback expected({replay});
  using viewer::Key;
  for (const Key key : {Key::right, Key::right, Key::right, Key{'s'}, Key{'f'}, Key{'t'}}) {
    expected.press(key);
  }
  CHECK(desktop.shows(expected.picture(), "960x720+0+0"));
  desktop.run("xdotool search --name ^Brood: windowmove 0 0 windowsize 1200 720");
  CHECK(desktop.shows(expected.picture(), "960x720+120+0"));

  desktop.press("q");
  CHECK(program.wait().status == 0);
}

TEST_CASE("With no display, the viewer says so and points to --gif") {
  const Scratch scratch;
  save_replay(scratch / "a.replay", Experiment("dungeon", "").replay(1));
  const Ended ended =
      shell(scratch,
            "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR timeout 60 brood view a.replay");
  CHECK(ended.status == 1);
  CHECK_THAT(ended.errors, has("there is no display") && has("brood replay a.replay --gif"));
}

TEST_CASE("The gallery opens in a window, and real keys walk through it") {
  const Scratch scratch;
  const Desktop desktop(scratch);
  Process program = desktop.start("brood view --gallery");
  REQUIRE(desktop.title_becomes("gallery, lock-on"));
  desktop.press("Left space n n");
  CHECK(desktop.title_becomes("gallery, flies"));
  desktop.press("p p p");
  CHECK(desktop.title_becomes("gallery, floater"));
  desktop.press("Escape");
  CHECK(program.wait().status == 0);
}

}  // namespace brood::test
