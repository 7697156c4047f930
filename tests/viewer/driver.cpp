#include "tests/viewer/driver.hpp"

#include <algorithm>

#include "evolve/job/ready.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

Driver::Driver(const Scratch& scratch, viewer::Library library) : studio(std::move(library)) {
  desk().folder = scratch.path();
  studio.draw(size);
}

void Driver::type(std::string_view keys) {
  for (const char key : keys) {
    press(viewer::Key{key});
  }
}

void Driver::press(viewer::Key key, int times) {
  for (int pressed = 0; pressed < times; ++pressed) {
    studio.press(key);
    studio.release(key);
  }
}

Point Driver::place_of(const std::string& spot, int percent) {
  const std::vector<viewer::Spot>& spots = studio.spots();
  const auto found = std::find_if(spots.begin(), spots.end(),
                                  [&](const viewer::Spot& one) { return one.name == spot; });
  CAPTURE(spot);
  REQUIRE(found != spots.end());
  return {found->box.x + (found->box.width - 1) * percent / 100, found->box.middle().y};
}

Point Driver::place_of_creature(std::int32_t id) {
  const viewer::View view = desk().view(0);
  const viewer::Box pane = studio.draw(size).panes[0].place;
  const Point at = view.scene().creature(id)->at - view.lens.camera(view.replay, view.tick);
  return pane.corner() + Point{at.x * pane.width / 320, at.y * pane.height / 200};
}

void Driver::click(Point place, viewer::Button button) {
  studio.point(place);
  studio.click(button);
  studio.unclick(button);
  studio.point(std::nullopt);
}

void Driver::settle() {
  REQUIRE(eventually([&] {
    studio.advance({});
    return !desk().surveys.busy() && !desk().filming.busy();
  }));
}

Estimate Driver::score() {
  settle();
  const viewer::Theatre& theatre = desk().theatre;
  return desk().surveys.assessment(0).value().scores.at(
      theatre.lab()->columns(theatre.setting().rung)[0]);
}

std::string write_champion(const Scratch& scratch, const std::string& arena) {
  scratch.write(arena + ".json", ready_file("champions/" + arena + ".json"));
  return arena + ".json";
}

}  // namespace brood::test
