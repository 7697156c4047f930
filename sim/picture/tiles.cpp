#include "sim/picture/tiles.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "brood/random.hpp"

namespace brood {
namespace {

using TilePainter = Colour (*)(const Tile&, int x, int y);

int grain_of(const Tile& tile, int x, int y, int count) {
  return speckle(tile.cell.x * cell_size + x, tile.cell.y * cell_size + y, count);
}

constexpr int last = cell_size - 1;

Colour flagstone(const Tile& tile, int x, int y) {
  const bool shadow = (!tile.above && y < 3) || (!tile.left && x < 2);
  const bool joint = x == last || y == last;
  const int grain = grain_of(tile, x, y, 40);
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
  const int star = grain_of(tile, x, y, 1500);
  return star < 5 ? colour(Hue::stone, 4 + 2 * star) : colour(Hue::indigo, 1);
}

/// How deep a pixel of a wall lies from the floor. Corners between two open sides are cut off.
int depth_in(const Tile& tile, int x, int y) {
  const int across = std::min(tile.left ? x : cell_size, tile.right ? last - x : cell_size);
  const int down = std::min(tile.above ? y : cell_size, tile.below ? last - y : cell_size);
  return std::min({across, down, across + down - 4});
}

template <Hue hue, TilePainter around>
Colour rock(const Tile& tile, int x, int y) {
  const int depth = depth_in(tile, x, y);
  const Point at{tile.cell.x * cell_size + x, tile.cell.y * cell_size + y};
  if (depth < speckle(at.x >> 1, at.y >> 1, 2)) {
    return around(tile, x, y);
  }
  if (depth < 3) {
    const bool lit = (tile.above && y < 6) || (tile.left && x < 6);
    return colour(hue, lit ? 7 : 3);
  }
  return colour(hue, speckle(at.x >> 1, at.y >> 1, 9) == 0 ? 4 : 5);
}

Colour lane(const Tile& /*tile*/, int /*x*/, int /*y*/) { return colour(Hue::indigo, 1); }

Colour hedge(const Tile& tile, int x, int y) {
  const int depth = depth_in(tile, x, y);
  if (depth < 1) {
    return lane(tile, x, y);
  }
  if (depth < 3) {
    return colour(Hue::teal, depth == 1 ? 9 : 5);
  }
  return colour(Hue::teal, (x + y) % 4 == 0 ? 3 : 2);
}

Colour turf(const Tile& tile, int x, int y) {
  const int grain = grain_of(tile, x, y & ~1, 50);
  return grain == 0 ? colour(Hue::earth, 7) : colour(Hue::moss, grain < 4 ? 7 : 6);
}

Colour bunker(const Tile& tile, int x, int y) {
  if ((tile.above && y < 2) || (tile.left && x < 2)) {
    return colour(Hue::stone, 11);
  }
  if ((tile.below && y > last - 4) || (tile.right && x > last - 2)) {
    return colour(Hue::stone, 5);
  }
  return colour(Hue::stone, x == 0 || y == 0 || grain_of(tile, x, y, 30) == 0 ? 7 : 8);
}

Colour dust(const Tile& tile, int x, int y) {
  return colour(Hue::indigo, grain_of(tile, x & ~1, y, 45) == 0 ? 4 : 3);
}

TilePainter painter_of(Backdrop backdrop, bool open) {
  constexpr std::array<std::array<TilePainter, 2>, backdrop_count> painters{{
      {masonry, flagstone},
      {rock<Hue::grey, starfield>, starfield},
      {hedge, lane},
      {bunker, turf},
      {rock<Hue::pink, dust>, dust},
      {rock<Hue::earth, starfield>, starfield},
  }};
  return painters.at(static_cast<std::size_t>(backdrop))[open ? 1 : 0];
}

}  // namespace

// Most of a frame's tiles were in the last one, so each is kept until another needs its place.
TilePixels pixels_of(const Tile& tile, Backdrop backdrop) {
  struct Painted {
    std::optional<std::pair<Tile, Backdrop>> of;
    TilePixels pixels;
  };
  constexpr int side = 64;  // cells: room for two views
  thread_local std::vector<Painted> kept(side * side);
  Painted& painted = kept[(tile.cell.y & (side - 1)) * side + (tile.cell.x & (side - 1))];
  if (const std::pair wanted{tile, backdrop}; std::exchange(painted.of, wanted) != wanted) {
    const TilePainter paint = painter_of(backdrop, tile.open);
    for (int place = 0; place < std::ssize(painted.pixels); ++place) {
      painted.pixels[place] = paint(tile, place % cell_size, place / cell_size);
    }
  }
  return painted.pixels;
}

int speckle(int x, int y, int count) {
  const std::uint64_t place =
      std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y);
  return static_cast<int>(detail::scramble(place + 1) % count);
}

}  // namespace brood
