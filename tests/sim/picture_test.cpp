#include "sim/picture/frame.hpp"
#include "sim/picture/sprite_art.hpp"
#include "sim/picture/sprites.hpp"
#include "sim/picture/text.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("The screen is mode 13h: a byte a pixel at y * 320 + x, and six bits a channel") {
  Picture screen;
  screen.plot({7, 3}, 42);
  CHECK(screen.pixels().size() == 64'000);
  CHECK(screen.pixels()[967] == 42);
  CHECK(screen.at({7, 3}) == 42);
  for (const Rgb& entry : display_palette()) {
    // Widening repeats the top two of the six bits at the bottom.
    CHECK(
        std::all_of(entry.begin(), entry.end(), [](int level) { return level % 4 == level / 64; }));
  }
  CHECK(display_palette()[white] == Rgb{255, 255, 255});
}

TEST_CASE("A sprite over the edge is clipped, not wrapped") {
  Picture edge;
  Picture middle;
  draw_sprite(edge, Sprite::guard, {0, 0});
  draw_sprite(middle, Sprite::guard, {100, 100});
  Picture expected;
  for (int i = 0; i < 400; ++i) {
    expected.plot({i % 20, i / 20}, middle.at({100 + i % 20, 100 + i / 20}));
  }
  CHECK_FALSE(expected == Picture());
  CHECK(edge == expected);
}

TEST_CASE("Every sprite has whole rows") {
  for (int sprite = 0; sprite < sprite_count; ++sprite) {
    const SpriteArt& art = art_of(static_cast<Sprite>(sprite));
    CAPTURE(sprite);
    CHECK(art.height() > 0);
    CHECK(std::ssize(art.pixels) % (art.width * art.frames) == 0);
  }
}

TEST_CASE("Text is drawn in the font's shapes") {
  Picture screen;
  draw_text(screen, {0, 0}, "t", white);
  std::string shape;
  for (int i = 0; i < 15; ++i) {
    shape += screen.at({i % 3, i / 3}) == white ? '#' : '.';
  }
  CHECK(shape == "###.#..#..#..#.");
}

TEST_CASE("Each overlay adds to the picture, and a frame does not depend on those drawn before") {
  const Replay replay = Experiment("dungeon", "").replay(5);
  const Picture plain = draw_frame(replay, 120);
  CHECK_FALSE(draw_frame(replay, 120, {.sight = true}) == plain);
  CHECK_FALSE(draw_frame(replay, 120, {.footprints = true}) == plain);
  CHECK_FALSE(draw_frame(replay, 120, {.states = true}) == plain);
  CHECK_FALSE(draw_frame(replay, 20) == plain);
  CHECK(draw_frame(replay, 120) == plain);
}

}  // namespace brood::test
