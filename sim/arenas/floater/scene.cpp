#include "sim/arenas/floater/game.hpp"
#include "sim/arenas/floater/side_view.hpp"

namespace brood::floater {
namespace {

/// Points of ground to either side of the speeder: more than any screen shows.
constexpr std::int32_t shown_behind = 15;
constexpr std::int32_t shown_ahead = 29;

Figure figure_of(const World& world) {
  Figure figure{.sprite = Sprite::speeder, .at = point_of(on_screen(world.position)), .id = 0};
  if (world.piloted) {
    figure.facing = -heading(Vec2{world.personality.speed, world.pilot_rise});
    figure.kind = player_kind;
    return figure;
  }
  const Vec2 ahead = world.mind.ahead();
  const Vec2 seen = on_screen(Vec2{world.position.x, world.position.y - world.clearance()} + ahead);
  figure.facing = -heading(ahead);
  figure.kind = 1;
  figure.state = static_cast<std::int32_t>(world.personality.method);
  figure.thought.attends = point_of(seen);
  figure.thought.note(0, seen);
  for (const Fixed height : {world.clearance(), world.personality.hover_height, ahead.y}) {
    figure.thought.readings.push_back((height * 10).rounded());
  }
  return figure;
}

}  // namespace

Legend legend() {
  return {Backdrop::hills,
          {"probe", "table", "segments"},
          {"score", "height", "crashes"},
          {"player", "speeder"},
          {{Sense::sight, "the ground"}},
          {{"Heights, px", {"now", "wanted", "rise ahead"}, 320, 10}}};
}

Scene scene_of(const World& world, const TickRecorder& recorder) {
  Scene scene;
  scene.focus = point_of(on_screen(world.position));
  const std::int32_t here = scene.focus.x / Ground::spacing;
  for (std::int32_t point = here - shown_behind; point <= here + shown_ahead; ++point) {
    scene.ground.push_back(
        point_of(on_screen(Vec2::whole(point * Ground::spacing, world.heights.at(point)))));
  }
  scene.figures.push_back(figure_of(world));
  scene.events = recorder.events;
  scene.gauges = {world.score(), world.clearance().rounded(), world.tally.crashes};
  return scene;
}

}  // namespace brood::floater
