#include "sim/picture/backdrop.hpp"

#include <algorithm>

#include "sim/picture/tiles.hpp"

namespace brood {
namespace {

/// Copies back what a lamp lights, a row at a time.
void relight(Picture& picture, const Picture& bright, Point lamp) {
  for (int down = -lamp_reach; down <= lamp_reach; ++down) {
    int across = lamp_reach;
    while (!within(Vec2::whole(across, down), Fixed::whole(lamp_reach))) {
      --across;
    }
    picture.repaint(lamp + Point{-across, down}, 2 * across + 1, 1,
                    [&](Point at, Colour /*dark*/) { return bright.at(at); });
  }
}

}  // namespace

void draw_backdrop(Picture& picture, const Level& level, Backdrop backdrop, Point camera) {
  const Cell first = cell_under(camera);
  const Cell final = cell_under(camera + Point{picture.width(), picture.height()});
  for (std::int32_t row = first.y; row <= final.y; ++row) {
    for (std::int32_t column = first.x; column <= final.x; ++column) {
      const Tile tile{{column, row},
                      level.open({column, row}),
                      level.open({column, row - 1}),
                      level.open({column, row + 1}),
                      level.open({column - 1, row}),
                      level.open({column + 1, row})};
      const Point corner = Point{column * cell_size, row * cell_size} - camera;
      picture.repaint(corner, cell_size, cell_size,
                      [corner, pixels = pixels_of(tile, backdrop)](Point at, Colour /*old*/) {
                        return pixels[(at.y - corner.y) * cell_size + at.x - corner.x];
                      });
    }
  }
}

void draw_darkness(Picture& picture, const Scene& scene, Point camera) {
  const Picture bright = picture;
  picture.repaint([](Point /*at*/, Colour c) {
    return colour(hue_of(c) == Hue::stone ? Hue::stone : Hue::teal, shade_of(c) / 2 - 1);
  });
  for (const Figure& figure : scene.figures) {
    if (figure.sprite == Sprite::lamp || figure.sprite == Sprite::beacon) {
      relight(picture, bright, figure.at - camera);
    }
  }
}

int ground_under(std::span<const Point> ground, int x) {
  for (std::size_t i = 1; i < ground.size(); ++i) {
    const Point from = ground[i - 1];
    const Point to = ground[i];
    if (x >= from.x && x < to.x) {
      return static_cast<int>(from.y +
                              std::int64_t{to.y - from.y} * (x - from.x) / (to.x - from.x));
    }
  }
  return INT16_MAX;
}

void draw_hills(Picture& picture, std::span<const Point> ground, Point camera) {
  for (int x = 0; x < picture.width(); ++x) {
    // The far ridge moves at a quarter of the speed.
    const int along = x + camera.x / 4;
    const int ridge =
        95 + (sine(Angle::from_raw(along * 300)) * 14 + sine(Angle::from_raw(along * 830)) * 7)
                 .rounded();
    const int top = ground_under(ground, x + camera.x) - camera.y;
    for (int y = 0; y < std::min(top, picture.height()); ++y) {
      const int glow = 1 + (y + (x + y) % 2 * 5) / 20;
      const Colour sky = y < 60 && speckle(x + camera.x / 16, y, 500) == 0
                             ? colour(Hue::stone, 11)
                             : colour(Hue::violet, glow);
      picture.plot({x, y}, y < ridge ? sky : colour(Hue::indigo, 3));
    }
    for (int y = std::max(top, 0); y < picture.height(); ++y) {
      const int soil =
          6 - std::min((y - top) / 12, 3) - (speckle((x + camera.x) >> 1, y >> 1, 14) == 0 ? 1 : 0);
      picture.plot(
          {x, y}, y - top < 2 ? colour(Hue::orange, 11 - 3 * (y - top)) : colour(Hue::earth, soil));
    }
  }
}

}  // namespace brood
