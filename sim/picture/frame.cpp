#include "sim/picture/frame.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "sim/picture/backdrop.hpp"
#include "sim/picture/sprites.hpp"
#include "sim/picture/text.hpp"

namespace brood {
namespace {

constexpr int bar_height = screen_height - view_height;
constexpr Ticks effect_time = 7;

/// The way that a creature last went, or else that it faces.
Angle course_of(const Replay& replay, Ticks tick, const Figure& figure) {
  constexpr Ticks longest_rest = 100;
  for (Ticks then = tick - 1; then >= std::max(tick - longest_rest, 0); --then) {
    const Figure* const before = replay.scenes[then].creature(figure.id);
    if (before == nullptr) {
      break;
    }
    if (const Point way = figure.at - before->at; std::abs(way.x) + std::abs(way.y) > 4) {
      return heading(Vec2::whole(way.x / 2, way.y / 2));
    }
  }
  return figure.facing;
}

void draw_figure(Picture& picture, const Replay& replay, Ticks tick, const Figure& figure,
                 Point camera) {
  const Scene& scene = replay.scenes[tick];
  const Point at = figure.at - camera;
  if (std::abs(at.x - screen_width / 2) > screen_width ||
      std::abs(at.y - screen_height / 2) > screen_height) {
    return;
  }
  const bool walks = figure.id >= 0 && figure.sprite != Sprite::bat;
  const int frame = walks ? std::abs(figure.at.x + figure.at.y) / 7 : tick / 3;
  const bool struck =
      figure.id >= 0 && std::any_of(scene.events.begin(), scene.events.end(), [&](Event event) {
        return event.kind == EventKind::hit && event.at == figure.at;
      });
  if (figure.sprite == Sprite::tank) {
    draw_sprite(picture, Sprite::tank, at,
                {course_of(replay, tick, figure), figure.id < 0 ? 0 : frame, figure.tint, struck});
  }
  draw_sprite(picture, figure.sprite == Sprite::tank ? Sprite::turret : figure.sprite, at,
              {figure.facing, frame, figure.tint, struck});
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
  if (!replay.ending.empty()) {
    picture.fill({0, view_height}, screen_width * tick / std::max(replay.last_tick(), 1), 1,
                 colour(Hue::gold, 10));
  }
  Point pen{4, view_height + 4};
  for (std::size_t i = 0; i < replay.legend.gauges.size(); ++i) {
    pen = draw_text(picture, pen, replay.legend.gauges[i] + " ", colour(Hue::stone, 11));
    draw_text(picture, pen, std::to_string(replay.scenes[tick].gauges[i]), white);
    pen.x += std::max(21, text_width(std::to_string(replay.scenes[tick].gauges[i])) + 9);
  }
  std::string clock = std::to_string(whole_seconds(tick)) + " s";
  if (pen.x + text_width(replay.title + "  00 s") < screen_width) {
    clock = replay.title + ", " + clock;
  }
  draw_text(picture, {screen_width - 3 - text_width(clock), pen.y}, clock, colour(Hue::gold, 11));
}

}  // namespace

Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays) {
  return draw_frame(replay, tick, overlays, camera_at(replay, tick));
}

Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays, Point camera) {
  Picture picture = draw_scenery(replay, tick, camera);
  draw_action(picture, replay, tick, overlays, camera);
  return picture;
}

Picture draw_scenery(const Replay& replay, Ticks tick, Point camera) {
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
  return picture;
}

void draw_action(Picture& picture, const Replay& replay, Ticks tick, Overlays overlays,
                 Point camera) {
  const Scene& scene = replay.scenes.at(tick);
  if (overlays.sight) {
    draw_sight(picture, replay, scene.figures, camera);
  }
  if (overlays.footprints) {
    draw_prints(picture, scene, camera);
  }
  for (const Figure& figure : scene.figures) {
    draw_figure(picture, replay, tick, figure, camera);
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
  if (tick == replay.last_tick() && !replay.ending.empty()) {
    draw_banner(picture, replay.ending);
  }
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
  auto most = liveliness(best);
  for (Ticks tick = best + 1; tick < replay.last_tick(); ++tick) {
    if (const auto own = liveliness(tick); own > most) {
      best = tick;
      most = own;
    }
  }
  return best;
}

}  // namespace brood
