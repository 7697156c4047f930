#include "sim/picture/level_picture.hpp"

#include <algorithm>

#include "sim/picture/backdrop.hpp"
#include "sim/picture/sprites.hpp"

namespace brood {
namespace {

constexpr int longest_picture = 2048;  // px

Sprite sprite_of(MarkKind kind, Backdrop backdrop) {
  switch (kind) {
    case MarkKind::start:
      return backdrop == Backdrop::space ? Sprite::trader : Sprite::hero;
    case MarkKind::exit:
      return Sprite::exit_open;
    case MarkKind::gem:
      return Sprite::gem;
    case MarkKind::shells:
      return Sprite::shells;
    case MarkKind::bat:
      return Sprite::bat;
    case MarkKind::stalker:
      return Sprite::stalker;
    case MarkKind::mine:
      return backdrop == Backdrop::space ? Sprite::mine : Sprite::pill;
    case MarkKind::market:
      return Sprite::market;
    case MarkKind::lamp:
      return Sprite::lamp;
    case MarkKind::guard:
    case MarkKind::monster:
      break;
  }
  return Sprite::guard;
}

}  // namespace

Picture draw_level(const Level& level) {
  const int scale = std::min(longest_picture / std::max(level.width, level.height), cell_size);
  const Backdrop backdrop =
      level.marks_of({MarkKind::market}).empty() ? Backdrop::dungeon : Backdrop::space;
  Picture picture(level.width * scale, level.height * scale);
  if (scale == cell_size) {
    draw_backdrop(picture, level, backdrop, {});
  } else {
    for (std::int32_t y = 0; y < level.height; ++y) {
      for (std::int32_t x = 0; x < level.width; ++x) {
        picture.fill({x * scale, y * scale}, scale, scale,
                     level.open({x, y}) ? colour(Hue::stone, 9) : colour(Hue::earth, 1));
      }
    }
  }
  for (const Mark& mark : level.marks) {
    draw_sprite(picture, sprite_of(mark.kind, backdrop),
                {mark.cell.x * scale + scale / 2, mark.cell.y * scale + scale / 2});
  }
  return picture;
}

}  // namespace brood
