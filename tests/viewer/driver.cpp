#include "tests/viewer/driver.hpp"

#include <algorithm>

#include "evolve/project/job/ready.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

Driver::Driver(const Scratch& scratch, viewer::Library library) : app(std::move(library)) {
  ui().folder = scratch.path();
  app.draw(size);
}

void Driver::type(std::string_view keys) {
  for (const char key : keys) {
    press(viewer::Key{key});
  }
}

void Driver::press(viewer::Key key, int times) {
  for (int pressed = 0; pressed < times; ++pressed) {
    app.press(key);
    app.release(key);
  }
}

Point Driver::place_of(const std::string& hit_box, int percent) {
  const std::vector<viewer::HitBox>& hit_boxes = app.hit_boxes();
  const auto found = std::find_if(hit_boxes.begin(), hit_boxes.end(),
                                  [&](const viewer::HitBox& one) { return one.name == hit_box; });
  CAPTURE(hit_box);
  REQUIRE(found != hit_boxes.end());
  return {found->box.x + (found->box.width - 1) * percent / 100, found->box.middle().y};
}

Point Driver::place_of_creature(std::int32_t id) {
  const viewer::View view = ui().view(0);
  const viewer::Box pane = app.draw(size).panes[0].place;
  const Point at = view.scene().creature(id)->at - view.camera.top_left(view.replay, view.tick);
  return pane.corner() + Point{at.x * pane.width / 320, at.y * pane.height / 200};
}

void Driver::click(Point place, viewer::Button button) {
  app.point(place);
  app.click(button);
  app.unclick(button);
  app.point(std::nullopt);
}

void Driver::settle() {
  REQUIRE(eventually([&] {
    app.advance({});
    return !ui().measurements.busy() && !ui().filming.busy();
  }));
}

Estimate Driver::score() {
  settle();
  const viewer::Playback& playback = ui().playback;
  return ui().measurements.assessment(0).value().scores.at(
      playback.simulation()->columns(playback.setting().rung)[0]);
}

std::string write_champion(const Scratch& scratch, const std::string& arena) {
  scratch.write(arena + ".json", ready_file("champions/" + arena + ".json"));
  return arena + ".json";
}

}  // namespace brood::test
