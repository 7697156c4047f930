// The layout, the fonts and the list of keys.
#include <set>

#include "sim/arenas/arenas.hpp"
#include "tests/support/test.hpp"
#include "tests/viewer/driver.hpp"
#include "viewer/screen/panel_font.hpp"
#include "viewer/ui/keys.hpp"

namespace brood::test {

TEST_CASE("At any size, every panel of every arena stays on the screen and clear of the game") {
  const Scratch scratch;
  for (const Arena& arena : all_arenas()) {
    Driver driver(scratch, write_champion(scratch, std::string(arena.name)));
    for (const char* keys : {"1", "m", "3", "c1", "m", "3", "\r"}) {
      driver.type(keys);
      for (const viewer::Size size :
           {viewer::smallest_panels, {640, 1000}, {1700, 340}, {960, 540}}) {
        const viewer::Screen screen = driver.app.draw(size);
        CAPTURE(arena.name, keys, size.width, size.height);
        for (const viewer::Pane& pane : screen.panes) {
          REQUIRE((pane.picture.width() == 320 && pane.picture.height() == 200));
          REQUIRE(pane.place.width * 3 == pane.place.height * 4);
        }
        for (const viewer::HitBox& hit_box : driver.app.hit_boxes()) {
          CAPTURE(hit_box.name);
          const viewer::Box box = hit_box.box;
          REQUIRE((box.x >= 0 && box.y >= 0 && box.right() <= size.width &&
                   box.bottom() <= size.height));
          REQUIRE((box.width > 2 && box.height > 2));
          REQUIRE((hit_box.name == "game 1" || !screen.panes[0].place.contains(box.middle())));
        }
      }
    }
  }
}

TEST_CASE("Panels grow with the pixels of a window, and the mouse with them") {
  CHECK(viewer::panel_scale({1000, 700}) == 1);
  CHECK(viewer::panel_scale({1366, 700}) == 2);
  CHECK(viewer::panel_scale({1920, 1080}) == 2);
  CHECK(viewer::panel_scale({3840, 2160}) == 4);
  CHECK(viewer::panel_pixel({300, 150}, {1280, 800}, {1280, 800}) == Point{150, 75});
  CHECK(viewer::panel_pixel({300, 150}, {1280, 800}, {2560, 1600}) == Point{200, 100});
}

TEST_CASE("Any text can be drawn, cut short and wrapped") {
  const Font& font = viewer::panel_font();
  const auto drawn = [&](std::string_view text) {
    Picture picture(80, 10);
    font.draw(picture, {}, text, white);
    return picture.pixels();
  };
  std::set<std::vector<Colour>> glyphs;
  for (char character = ' '; character <= '~'; ++character) {
    CAPTURE(character);
    CHECK(glyphs.insert(drawn({&character, 1})).second);
  }
  CHECK(drawn("Caf\xC3\xA9") == drawn("Cafe"));
  CHECK(drawn("a\xE6\x97\xA5z\xFF\n") == drawn("a?z??"));
  CHECK(viewer::wrapped("one two threeee", font.width("one two")) == Names{"one two", "threeee"});
  CHECK(viewer::wrapped("aaaaa", font.width("aa")) == Names{"aa", "aa", "a"});
}

TEST_CASE("The manual lists every key that the help does") {
  const std::string manual = text_of(source_folder / "docs" / "viewer.md");
  for (const viewer::Binding& binding : viewer::watching_keys()) {
    if (!binding.label.empty()) {
      CHECK_THAT(manual, has("| `" + std::string(binding.label) + "` |"));
    }
  }
}

}  // namespace brood::test
