#include "sim/picture/frame.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "sim/picture/backdrop.hpp"
#include "sim/picture/sprites.hpp"
#include "sim/picture/text.hpp"

namespace brood {
namespace {

constexpr int bar_height = 11;
constexpr int view_height = screen_height - bar_height;
constexpr Ticks effect_time = 7;
constexpr Ticks camera_lag = 5;  // on either side of now, over which the focus is averaged

Point camera_at(const Replay& replay, Ticks tick) {
  if (replay.legend.backdrop == Backdrop::hills) {
    return {replay.scenes[tick].focus.x - screen_width / 3, 0};
  }
  Point sum;
  for (Ticks other = tick - camera_lag; other <= tick + camera_lag; ++other) {
    sum = sum + replay.scenes[std::clamp(other, 0, replay.last_tick())].focus;
  }
  const auto corner = [](int focus_sum, int cells, int view) {
    const int slack = cells * cell_size - view;
    return slack < 0 ? slack / 2
                     : std::clamp(focus_sum / (2 * camera_lag + 1) - view / 2, 0, slack);
  };
  const Level& level = replay.recipe.level;
  return {corner(sum.x, level.width, screen_width), corner(sum.y, level.height, view_height)};
}

void draw_figure(Picture& picture, const Figure& figure, const Scene& scene, Ticks tick,
                 Point camera) {
  const Point at = figure.at - camera;
  const bool walks = figure.id >= 0 && figure.sprite != Sprite::bat;
  const int frame = walks ? std::abs(figure.at.x + figure.at.y) / 7 : tick / 3;
  const bool struck =
      figure.id >= 0 && std::any_of(scene.events.begin(), scene.events.end(), [&](Event event) {
        return event.kind == EventKind::hit && event.at == figure.at;
      });
  draw_sprite(picture, figure.sprite, at, {figure.facing, frame, figure.tint, struck});
  if (figure.sprite == Sprite::hero) {
    picture.line(at + point_of(toward(figure.facing, Fixed::whole(5))),
                 at + point_of(toward(figure.facing, Fixed::whole(9))), colour(Hue::gold, 12));
  }
  if (figure.health > 0 && figure.health < 100) {
    constexpr int width = 12;
    picture.fill(at + Point{-width / 2, -10}, width, 1, colour(Hue::red, 4));
    picture.fill(at + Point{-width / 2, -10}, (figure.health * width + 99) / 100, 1,
                 colour(Hue::green, 11));
  }
}

void draw_effect(Picture& picture, EventKind kind, Point at, Ticks age) {
  switch (kind) {
    case EventKind::hit:
      return picture.ring(at, 5 + age, age < 3 ? 6 : 0, colour(Hue::red, 12 - age));
    case EventKind::death:
      picture.ring(at, 2 + age, 7, colour(Hue::gold, 14 - age));
      return picture.ring(at, 4 + 2 * age, 16, colour(Hue::orange, 13 - age));
    case EventKind::spark:
      return picture.ring(at, 1 + age, age < 3 ? 5 : 0, colour(Hue::bone, 12 - 2 * age));
    case EventKind::pickup:
      return picture.ring(at, 4 + age, 8, colour(Hue::cyan, 15 - age));
    case EventKind::noise:
      return picture.ring(at, 10 + 9 * age, 48, colour(Hue::bone, 12 - age));
    case EventKind::trade:
      return picture.fill(at + Point{6, -4 - 2 * age}, 2, 2, colour(Hue::gold, 13 - age));
  }
}

void draw_status_bar(Picture& picture, const Replay& replay, Ticks tick) {
  picture.fill({0, view_height}, screen_width, bar_height, colour(Hue::indigo, 2));
  picture.fill({0, view_height}, screen_width, 1, colour(Hue::indigo, 5));
  picture.fill({0, view_height}, screen_width * tick / std::max(replay.last_tick(), 1), 1,
               colour(Hue::gold, 10));
  Point pen{4, view_height + 4};
  for (std::size_t i = 0; i < replay.legend.gauges.size(); ++i) {
    pen = draw_text(picture, pen, replay.legend.gauges[i] + " ", colour(Hue::stone, 11));
    draw_text(picture, pen, std::to_string(replay.scenes[tick].gauges[i]), white);
    pen.x += std::max(21, text_width(std::to_string(replay.scenes[tick].gauges[i])) + 9);
  }
  const std::string clock =
      replay.title + "  " + std::to_string(tick * 60 / ticks_per_minute) + " s";
  draw_text(picture, {screen_width - 3 - text_width(clock), pen.y}, clock, colour(Hue::gold, 11));
}

void draw_banner(Picture& picture, const std::string& text) {
  const int width = text_width(text) + 15;
  const Point corner{(screen_width - width) / 2, 24};
  draw_panel(picture, corner, width, 15);
  draw_centred(picture, {screen_width / 2, corner.y + 5}, text, white);
}

}  // namespace

Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays) {
  return draw_frame(replay, tick, overlays, camera_at(replay, tick));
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

Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays, Point camera) {
  const Scene& scene = replay.scenes.at(tick);
  Picture picture;
  if (replay.legend.backdrop == Backdrop::hills) {
    draw_hills(picture, scene.ground, camera);
  } else {
    draw_backdrop(picture, replay.recipe.level, replay.legend.backdrop, camera);
  }
  if (replay.legend.backdrop == Backdrop::night) {
    draw_darkness(picture, scene, camera);
  }
  if (overlays.sight && replay.legend.backdrop == Backdrop::maze) {
    draw_sight_rings(picture, scene, camera);
  } else if (overlays.sight) {
    draw_sight(picture, replay.recipe.level, scene, camera);
  }
  if (overlays.footprints) {
    draw_prints(picture, scene, camera);
  }
  for (const Figure& figure : scene.figures) {
    draw_figure(picture, figure, scene, tick, camera);
  }
  for (Ticks age = 0; age < effect_time && age <= tick; ++age) {
    for (const Event& event : replay.scenes[tick - age].events) {
      draw_effect(picture, event.kind, event.at - camera, age);
    }
  }
  if (overlays.states) {
    draw_states(picture, replay.legend, scene, camera);
  }
  draw_status_bar(picture, replay, tick);
  if (tick == replay.last_tick()) {
    draw_banner(picture, replay.ending);
  }
  return picture;
}

Ticks liveliest_tick(const Replay& replay) {
  const auto liveliness = [&](Ticks tick) {
    const Point camera = camera_at(replay, tick);
    const auto in_view = [&](Point at) {
      const Point p = at - camera;
      return p.x > 16 && p.y > 20 && p.x < screen_width - 16 && p.y < view_height - 8;
    };
    int sum = 0;
    for (const Figure& figure : replay.scenes[tick].figures) {
      const bool shot = figure.sprite == Sprite::bolt || figure.sprite == Sprite::spit ||
                        figure.sprite == Sprite::bullet;
      sum += in_view(figure.at) && (figure.id >= 0 || shot) ? (figure.thought.attends ? 3 : 1) : 0;
    }
    return sum;
  };
  Ticks best = replay.last_tick() / 4;
  for (Ticks tick = best; tick < replay.last_tick(); ++tick) {
    best = liveliness(tick) > liveliness(best) ? tick : best;
  }
  return best;
}

}  // namespace brood
