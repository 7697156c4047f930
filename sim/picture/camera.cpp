#include "sim/picture/camera.hpp"

#include <algorithm>
#include <cstdlib>

namespace brood {
namespace {

constexpr Ticks camera_lag = 5;  // on either side of now, over which the focus is averaged

Point focus_at(const Replay& replay, Ticks tick, std::int32_t creature) {
  const Scene& scene = replay.scenes[std::clamp(tick, 0, replay.last_tick())];
  const Figure* figure = scene.creature(creature);
  figure = figure == nullptr && !replay.recipe.inputs.empty() ? scene.player() : figure;
  return figure != nullptr ? figure->at : scene.focus;
}

}  // namespace

Point camera_over(const Level& level, Point middle) {
  const auto corner = [](int focus, int cells, int view) {
    const int slack = cells * cell_size - view;
    return slack < 0 ? slack / 2 : std::clamp(focus - view / 2, 0, slack);
  };
  return {corner(middle.x, level.width, screen_width), corner(middle.y, level.height, view_height)};
}

Point camera_at(const Replay& replay, Ticks tick, std::int32_t creature) {
  if (replay.legend.backdrop == Backdrop::hills) {
    return {replay.scenes[tick].focus.x - screen_width / 3, 0};
  }
  constexpr Ticks span = 2 * camera_lag + 1;
  Point sum;
  for (Ticks other = tick - camera_lag; other <= tick + camera_lag; ++other) {
    sum = sum + focus_at(replay, other, creature);
  }
  return camera_over(replay.recipe.level, {sum.x / span, sum.y / span});
}

std::vector<Point> steady_cameras(const Replay& replay) {
  constexpr Point slack{96, 56};
  constexpr Ticks pan_time = 3;
  std::vector<Point> cameras;
  Point camera = camera_at(replay, 0);
  for (Ticks tick = 0, panning = 0; tick <= replay.last_tick(); ++tick) {
    const Point off = camera_at(replay, tick) - camera;
    if (replay.legend.backdrop == Backdrop::hills) {
      panning = 1;  // the ground is recorded only near the focus
    } else if (panning == 0 && (std::abs(off.x) > slack.x || std::abs(off.y) > slack.y)) {
      panning = pan_time;
    }
    if (panning > 0) {
      camera = camera + Point{off.x / panning, off.y / panning};
      --panning;
    }
    cameras.push_back(camera);
  }
  return cameras;
}

}  // namespace brood
