#include "viewer/playback/camera.hpp"

#include <array>
#include <cstdlib>

#include "sim/picture/backdrop.hpp"

namespace brood::viewer {
namespace {

void draw_heat_of_heights(Picture& picture, const HeatMap& heat, const Scene& scene, Point camera) {
  for (int x = 0; x < picture.width(); ++x) {
    const int ground = ground_under(scene.ground, x + camera.x) - camera.y;
    for (int height = 1; height < std::ssize(heat.warmth); ++height) {
      if (const int warmth = heat.warmth[height]; warmth > 0) {
        picture.plot({x, ground - height}, colour(hue_of(heat_colour(warmth)), 4 + warmth / 2));
      }
    }
  }
}

// Darker than on the map, and with the floor's grain, so that sprites and labels stand out.
void tint_cell(Picture& picture, Point corner, Colour heat, int warmth) {
  picture.repaint(corner, cell_size, cell_size, [=](Point /*at*/, Colour floor) {
    return colour(hue_of(heat), 2 + warmth / 2 + std::min(shade_of(floor) / 3, 1));
  });
}

void draw_heat_of_cells(Picture& picture, const HeatMap& heat, const Level& level, Point camera) {
  const Cell first = cell_under(camera);
  const Cell final = cell_under(camera + Point{picture.width(), picture.height()});
  for (std::int32_t y = first.y; y <= final.y; ++y) {
    for (std::int32_t x = first.x; x <= final.x; ++x) {
      if (const int warmth = level.open({x, y}) ? heat.warmth.at(level.index_of({x, y})) : 0) {
        tint_cell(picture, Point{x * cell_size, y * cell_size} - camera, heat_colour(warmth),
                  warmth);
      }
    }
  }
}

void draw_percepts(Picture& picture, const Legend& legend, const Figure& figure, Point camera) {
  const Point own = figure.at - camera;
  picture.ring(own, figure.hearing_radius, figure.hearing_radius, sense_colour(Sense::hearing));
  for (const Percept& percept : figure.thought.percepts) {
    const Sense sense = legend.cues[percept.cue].sense;
    const Point at = percept.at - camera;
    if (sense == Sense::memory) {
      picture.ring(at, 3, 16, sense_colour(sense));
    } else {
      picture.line(own, at, sense_colour(sense), sense == Sense::sight ? 1 : 2);
      picture.ring(at, sense == Sense::purpose ? 6 : 0, 32, sense_colour(sense));
    }
  }
}

void draw_brackets(Picture& picture, Point middle) {
  constexpr int reach = 10;
  for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    const Point corner = middle + Point{reach * way.x, reach * way.y};
    if (corner.y < view_height) {
      picture.line(corner, corner - Point{3 * way.x, 0}, white);
      picture.line(corner, corner - Point{0, 3 * way.y}, white);
    }
  }
}

}  // namespace

Point Camera::top_left(const Replay& replay, Ticks tick) const {
  return middle && replay.legend.backdrop != Backdrop::hills
             ? camera_over(replay.recipe.level, *middle)
             : camera_at(replay, tick, creature);
}

Picture Camera::picture(const Replay& replay, Ticks tick) const {
  const Scene& scene = replay.scenes.at(tick);
  const Point corner = top_left(replay, tick);
  const Figure* const chosen = scene.creature(creature);
  const bool inspected = chosen != nullptr && chosen->kind != player_kind;
  Picture drawn = draw_scenery(replay, tick, corner);
  if (heat != nullptr && scene.ground.empty()) {
    draw_heat_of_cells(drawn, *heat, replay.recipe.level, corner);
  } else if (heat != nullptr) {
    draw_heat_of_heights(drawn, *heat, scene, corner);
  }
  if (overlays.sight || inspected) {
    draw_sight(drawn, replay, overlays.sight ? std::span(scene.figures) : std::span(chosen, 1),
               corner);
  }
  if (inspected) {
    draw_percepts(drawn, replay.legend, *chosen, corner);
  }
  draw_action(drawn, replay, tick, {false, overlays.footprints, overlays.states}, corner);
  if (inspected) {
    draw_brackets(drawn, chosen->at - corner);
  }
  return drawn;
}

Colour heat_colour(int warmth) {
  constexpr std::array<Colour, hottest> ramp{
      colour(Hue::indigo, 7),  colour(Hue::violet, 7), colour(Hue::violet, 9),
      colour(Hue::pink, 8),    colour(Hue::pink, 10),  colour(Hue::orange, 10),
      colour(Hue::orange, 12), colour(Hue::gold, 12),  colour(Hue::gold, 15)};
  return ramp.at(warmth - 1);
}

Colour sense_colour(Sense sense) {
  constexpr std::array<Hue, sense_count> hues{Hue::bone, Hue::pink, Hue::red, Hue::gold,
                                              Hue::green};
  return colour(hues.at(static_cast<std::size_t>(sense)), 12);
}

std::int32_t creature_near(const Scene& scene, Point place) {
  std::int32_t found = -1;
  int nearest = 20;  // px, across and down together
  for (const Figure& figure : scene.figures) {
    const int distance = std::abs(figure.at.x - place.x) + std::abs(figure.at.y - place.y);
    if (figure.kind > player_kind && distance <= nearest) {
      found = figure.id;
      nearest = distance;
    }
  }
  return found;
}

}  // namespace brood::viewer
