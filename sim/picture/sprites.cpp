#include "sim/picture/sprites.hpp"

#include <algorithm>

#include "sim/picture/sprite_art.hpp"

namespace brood {
namespace {

/// The pixel of the art that shows at `offset` from the sprite's centre.
Point source_of(const SpriteArt& art, Point offset, Angle facing) {
  const Point middle{art.width / 2, art.height() / 2};
  if (art.turning == Turning::rotated) {
    // Thirty-two facings keep the pixels from crawling as a sprite turns.
    constexpr std::int32_t notch = Angle::raw_turn / 32;
    const Angle turn = Angle::from_raw((facing.raw() + notch / 2) & -notch);
    return middle + point_of(toward(-turn, Fixed::whole(offset.x)) +
                             toward(quarter_turn - turn, Fixed::whole(offset.y)));
  }
  const Point source = middle + offset;
  const bool mirror = art.turning == Turning::mirrored && facing.magnitude() > quarter_turn.raw();
  return mirror ? Point{art.width - 1 - source.x, source.y} : source;
}

}  // namespace

void draw_sprite(Picture& picture, Sprite sprite, Point centre, const Pose& pose) {
  const SpriteArt& art = art_of(sprite);
  const int reach = std::max(art.width, art.height()) * 3 / 4;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      if (const std::optional<Colour> c =
              art.at(pose.frame, source_of(art, {x, y}, pose.facing), pose.tint)) {
        picture.plot(centre + Point{x, y}, pose.flash ? white : *c);
      }
    }
  }
}

}  // namespace brood
