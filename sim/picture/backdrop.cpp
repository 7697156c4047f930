#include "sim/picture/backdrop.hpp"

#include "brood/random.hpp"

namespace brood {
namespace {

/// 0 to `count` - 1, always the same for one place.
int speckle(int x, int y, int count) {
  const std::uint64_t place =
      std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y);
  return static_cast<int>(scramble(place + 1) % count);
}

/// One cell, and which of its neighbours are floor.
struct Tile {
  Cell cell;
  bool open;
  bool above;
  bool below;
  bool left;
  bool right;
};

constexpr int last = cell_size - 1;

Colour flagstone(const Tile& tile, int x, int y) {
  const bool shadow = (!tile.above && y < 3) || (!tile.left && x < 2);
  const bool joint = x == last || y == last;
  const int grain = speckle(tile.cell.x * cell_size + x, tile.cell.y * cell_size + y, 40);
  if (speckle(tile.cell.x, tile.cell.y, 9) == 0 && grain < 4 && !shadow) {
    return colour(Hue::moss, 4);
  }
  return colour(Hue::stone, shadow || joint || grain == 0 ? 2 : 3);
}

Colour masonry(const Tile& tile, int x, int y) {
  constexpr int face_top = 6;
  if (tile.below && y >= face_top) {
    const int course = (y - face_top) / 5;
    const int along = x + course * 4;
    if ((y - face_top) % 5 == 4 || along % 8 == 7) {
      return colour(Hue::earth, 3);
    }
    const int brick = speckle(tile.cell.x * 2 + along / 8, tile.cell.y * 2 + course, 2);
    return colour(Hue::earth, 6 + brick + ((y - face_top) % 5 == 0 ? 1 : 0) - course);
  }
  const bool rim = (tile.above && y < 2) || (tile.left && x < 2) || (tile.right && x > last - 2) ||
                   (tile.below && y >= face_top - 2);
  return rim ? colour(Hue::bone, 7) : colour(Hue::earth, 1);
}

Colour starfield(const Tile& tile, int x, int y) {
  const int star = speckle(tile.cell.x * cell_size + x, tile.cell.y * cell_size + y, 1500);
  return star < 5 ? colour(Hue::stone, 4 + 2 * star) : colour(Hue::indigo, 1);
}

Colour asteroid(const Tile& tile, int x, int y) {
  // How deep this pixel lies from each open side; corners between two open sides are cut off.
  const int across = std::min(tile.left ? x : cell_size, tile.right ? last - x : cell_size);
  const int down = std::min(tile.above ? y : cell_size, tile.below ? last - y : cell_size);
  const int depth = std::min({across, down, across + down - 4});
  const Point at{tile.cell.x * cell_size + x, tile.cell.y * cell_size + y};
  if (depth < speckle(at.x >> 1, at.y >> 1, 2)) {
    return starfield(tile, x, y);
  }
  if (depth < 3) {
    const bool lit = (tile.above && y < 6) || (tile.left && x < 6);
    return colour(Hue::grey, lit ? 7 : 3);
  }
  return colour(Hue::grey, speckle(at.x >> 1, at.y >> 1, 9) == 0 ? 4 : 5);
}

}  // namespace

void draw_backdrop(Picture& picture, const Level& level, Backdrop backdrop, Point camera) {
  const bool space = backdrop == Backdrop::space;
  const auto floor = space ? starfield : flagstone;
  const auto wall = space ? asteroid : masonry;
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
      for (int y = 0; y < cell_size; ++y) {
        for (int x = 0; x < cell_size; ++x) {
          picture.plot(corner + Point{x, y}, (tile.open ? floor : wall)(tile, x, y));
        }
      }
    }
  }
}

}  // namespace brood
