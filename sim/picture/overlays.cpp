#include "sim/picture/overlays.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "brood/vision.hpp"
#include "sim/picture/backdrop.hpp"
#include "sim/picture/font.hpp"
#include "sim/picture/state_looks.hpp"
#include "sim/picture/text.hpp"

namespace brood {
namespace {

/// Marks in `lit` the pixels of one cell that are inside a figure's cone.
void light_cell(Picture& lit, const Figure& figure, Cell cell, Point camera) {
  const Point corner = Point{cell.x * cell_size, cell.y * cell_size} - camera;
  const auto inside = [eye = figure.at - camera, facing = figure.facing](const Cone& cone,
                                                                         Point at) {
    return cone.holds(Vec2::whole(at.x - eye.x, at.y - eye.y), facing);
  };
  const auto corners_inside = [&](const Cone& cone) {
    int count = 0;
    for (const int across : {0, cell_size - 1}) {
      for (const int down : {0, cell_size - 1}) {
        count += inside(cone, corner + Point{across, down}) ? 1 : 0;
      }
    }
    return count;
  };
  const Cone cone{Fixed::whole(figure.sight_radius), figure.field_of_view};
  const bool convex = figure.field_of_view <= 180 || figure.field_of_view == 360;
  if (convex && corners_inside(cone) == 4) {
    lit.fill(corner, cell_size, cell_size, white);
  } else if (figure.field_of_view > 180 || corners_inside({Fixed::whole(8192), 180}) > 0) {
    lit.repaint(corner, cell_size, cell_size, [inside, cone](Point at, Colour c) {
      return c != black || inside(cone, at) ? white : black;
    });
  }
}

void draw_cones(Picture& picture, const Level& level, std::span<const Figure> figures,
                Point camera) {
  Picture lit(picture.width(), picture.height());
  const Cell first = cell_under(camera);
  const Cell final = cell_under(camera + Point{picture.width(), picture.height()});
  for (const Figure& figure : figures) {
    const Cell eye = cell_under(figure.at);
    const int reach = figure.sight_radius == 0 ? -1 : figure.sight_radius / cell_size + 1;
    for (int y = std::max(first.y, eye.y - reach); y <= std::min(final.y, eye.y + reach); ++y) {
      for (int x = std::max(first.x, eye.x - reach); x <= std::min(final.x, eye.x + reach); ++x) {
        const Point off = point_of(centre_of({x, y})) - figure.at;
        const int range = figure.sight_radius + cell_size * 3 / 4;  // to a cell's nearest corner
        if (off.x * off.x + off.y * off.y <= range * range &&
            clear_ray(eye, {x, y}, [&](Cell cell) { return level.open(cell); })) {
          light_cell(lit, figure, {x, y}, camera);
        }
      }
    }
  }
  picture.repaint([pixels = lit.pixels().data(), width = lit.width()](Point at, Colour c) {
    return pixels[at.y * width + at.x] == black ? c : colour(Hue::bone, shade_of(c) + 1);
  });
}

}  // namespace

void draw_sight(Picture& picture, const Replay& replay, std::span<const Figure> figures,
                Point camera) {
  if (replay.legend.backdrop != Backdrop::maze) {
    return draw_cones(picture, replay.recipe.level, figures, camera);
  }
  for (const Figure& figure : figures) {
    picture.ring(figure.at - camera, figure.sight_radius, figure.sight_radius,
                 colour(figure.tint, 8));
  }
}

void draw_prints(Picture& picture, const Scene& scene, Point camera) {
  for (const Cell cell : scene.noise_prints) {
    picture.ring(point_of(centre_of(cell)) - camera, 2, 4, colour(Hue::pink, 8));
  }
  int age = 0;
  for (const Cell cell : scene.footprints) {
    const Point at = point_of(centre_of(cell)) - camera;
    const Colour c = colour(Hue::cyan, 11 - age++ / 3);
    picture.fill(at + Point{-3, -3}, 2, 3, c);
    picture.fill(at + Point{1, 0}, 2, 3, c);
  }
  for (const Figure& figure : scene.figures) {
    if (figure.thought.attends) {
      picture.line(figure.at - camera, *figure.thought.attends - camera, colour(Hue::gold, 9), 3);
    }
  }
}

// A label that would cover another is lifted clear of it.
void draw_states(Picture& picture, const Legend& legend, const Scene& scene, Point camera) {
  constexpr int icon_width = 8;
  std::vector<std::pair<Point, int>> placed;  // the top of each label, and its width
  for (const Figure& figure : scene.figures) {
    if (figure.state < 0 || !picture.contains(figure.at - camera)) {
      continue;
    }
    const std::string& text = legend.states[figure.state];
    const int width = icon_width + text_width(text);
    Point top = figure.at - camera + Point{0, -17};
    top.x = std::max(std::min(top.x, picture.width() - width / 2), width / 2 + 1);
    while (std::any_of(placed.begin(), placed.end(), [&](const auto& other) {
      return std::abs(other.first.y - top.y) <= text_height &&
             2 * std::abs(other.first.x - top.x) < width + other.second + 4;
    })) {
      --top.y;
    }
    placed.emplace_back(top, width);
    const StateLook& look = look_of_state(text);
    const Point corner{top.x - width / 2, top.y};
    stamp(picture, corner + Point{1, 1}, look.icon, black);
    stamp(picture, corner, look.icon, colour(look.hue, 12));
    draw_text(picture, corner + Point{icon_width, 0}, text, colour(look.hue, 12));
  }
}

}  // namespace brood
