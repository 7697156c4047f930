#include "sim/arenas/floater/game.hpp"
#include "sim/arenas/floater/side_view.hpp"

namespace brood::floater {
namespace {

/// Points of ground to either side of the speeder: more than any screen shows.
constexpr std::int32_t shown_behind = 15;
constexpr std::int32_t shown_ahead = 29;

}  // namespace

Legend legend() {
  return {Backdrop::hills, {"probe", "table", "segments"}, {"score", "height", "crashes"}};
}

Scene scene_of(const World& world, const Notebook& notebook) {
  Scene scene;
  scene.focus = point_of(on_screen(world.position));
  const std::int32_t here = scene.focus.x / Ground::spacing;
  for (std::int32_t point = here - shown_behind; point <= here + shown_ahead; ++point) {
    scene.ground.push_back(
        point_of(on_screen(Vec2::whole(point * Ground::spacing, world.heights.at(point)))));
  }
  const Vec2 below{world.position.x, world.ground().height_at(world.position.x)};
  scene.figures.push_back({.sprite = Sprite::speeder,
                           .at = scene.focus,
                           .facing = -heading(world.mind.ahead()),
                           .id = 0,
                           .state = static_cast<std::int32_t>(world.personality.method),
                           .thought = {point_of(on_screen(below + world.mind.ahead()))}});
  scene.events = notebook.events;
  scene.gauges = {world.score(), world.clearance().rounded(), world.tally.crashes};
  return scene;
}

}  // namespace brood::floater
