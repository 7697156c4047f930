#include "viewer/playback.hpp"

#include "sim/picture/frame.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

using namespace std::chrono_literals;
using viewer::Key;
using viewer::Playback;

Playback two_replays() {
  const Experiment experiment("dungeon", "");
  return Playback({experiment.replay(1), experiment.replay(2)});
}

}  // namespace

TEST_CASE("Playback runs at 18.2 ticks a second, however its time is cut up") {
  Playback playback = two_replays();
  const auto slice = GENERATE(1ms, 40ms, 10'000ms);
  for (auto time = 0ms; time < 10s; time += slice) {
    playback.advance(slice);
  }
  CHECK(playback.tick() == 182);
}

TEST_CASE("Watching at any speed ends as the headless episode does") {
  const Experiment experiment("dungeon", "");
  const Outcome headless = Stages(experiment.job()).play(experiment.genome(), {0, 1});
  for (int presses = 0; presses <= 6; ++presses) {
    Playback playback = two_replays();
    playback.press(Key::down);
    playback.press(Key::down);
    for (int i = 0; i < presses; ++i) {
      playback.press(Key::up);
    }
    playback.advance(2s);
    CHECK(playback.tick() == static_cast<int>(9.1 * (1 << presses)));
    while (playback.next_change()) {
      playback.advance(17ms);
    }
    CHECK(playback.replay().checksums[playback.tick()] == headless.checksum);
  }
}

TEST_CASE("Paused, playback waits for keys, and steps both ways within the replay") {
  Playback playback = two_replays();
  playback.press(Key::space);
  playback.advance(1s);
  CHECK_FALSE(playback.next_change());
  for (const Key key : {Key::left, Key::right, Key::right, Key::right, Key::left}) {
    playback.press(key);
  }
  CHECK(playback.title() == "Brood: dungeon test, paused at tick 2, speed 1");
  playback.press(Key::end);
  playback.press(Key::right);
  CHECK(playback.tick() == playback.replay().last_tick());
  playback.press(Key::space);
  CHECK(playback.tick() == 0);
  CHECK(playback.next_change());
}

TEST_CASE("Keys switch the overlays and the replay") {
  Playback playback = two_replays();
  playback.advance(7s);
  playback.press(Key{'s'});
  playback.press(Key{'f'});
  playback.press(Key{'t'});
  playback.press(Key{'f'});
  CHECK(playback.picture() == draw_frame(playback.replay(), 127, {.sight = true, .states = true}));
  playback.press(Key::tab);
  CHECK(playback.replay().recipe.seed == 2);
}

}  // namespace brood::test
