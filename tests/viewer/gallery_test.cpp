#include "support/names.hpp"
#include "tests/support/test.hpp"
#include "viewer/gallery/gallery_walk.hpp"

namespace brood::test {
namespace {

Picture exhibit_after(std::string_view name, std::string_view keys, Ticks ticks) {
  const auto entries = gallery::entries();
  gallery::Showing showing(entries[index_of_name(names_of(entries), name, "exhibit")]);
  for (Ticks tick = 0; tick < ticks; ++tick) {
    showing.step({}, tick < std::ssize(keys) ? keys[tick] : '\0');
  }
  return showing.picture();
}

}  // namespace

TEST_CASE("Every exhibit moves, and runs for a quarter of an hour") {
  for (const gallery::Entry& entry : gallery::entries()) {
    CAPTURE(entry.name);
    CHECK_FALSE(exhibit_after(entry.name, "", 40) ==
                exhibit_after(entry.name, "", 15 * ticks_per_minute + 7));
  }
}

TEST_CASE("Space swaps chase and evade, and 1 to 4 pick the ant's pattern") {
  CHECK_FALSE(exhibit_after("lock-on", " ", 40) == exhibit_after("lock-on", "", 40));
  CHECK(exhibit_after("lock-on", "  ", 200) == exhibit_after("lock-on", "", 200));
  for (const char* key : {"2", "3", "4"}) {
    CHECK_FALSE(exhibit_after("ant", key, 40) == exhibit_after("ant", "1", 40));
  }
}

TEST_CASE("An arrow key moves the marker for as long as it is held") {
  viewer::GalleryWalk walk;
  const Vec2 start = walk.showing().input().marker;
  walk.press(viewer::Key::left);
  walk.advance(10 * viewer::tick_time);
  walk.release(viewer::Key::left);
  walk.advance(10 * viewer::tick_time);
  CHECK(walk.showing().input().marker == start - Vec2::whole(30, 0));
}

}  // namespace brood::test
