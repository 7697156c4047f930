#pragma once

#include <optional>
#include <string_view>

#include "sim/arena/palette.hpp"
#include "sim/arena/scene.hpp"

namespace brood {

/// How a sprite, drawn facing right, shows another facing.
enum class Turning : std::uint8_t { none, mirrored, rotated };

struct SpriteArt {
  Turning turning;
  int width;  // of one frame
  int frames;
  std::string_view pixels;  // a letter each, row by row, with the frames side by side

  [[nodiscard]] int height() const { return static_cast<int>(pixels.size()) / (width * frames); }

  /// Nothing where the sprite is clear.
  [[nodiscard]] std::optional<Colour> at(int frame, Point p, Hue tint) const;
};

const SpriteArt& art_of(Sprite sprite);

}  // namespace brood
