#pragma once

#include <optional>

#include "sim/picture/picture.hpp"

namespace brood {

/// Draws a sprite about `centre`. With a `flash` colour, it is a silhouette of that.
void draw_sprite(Picture& picture, Sprite sprite, Point centre, Angle facing = {}, int frame = 0,
                 std::optional<Colour> flash = std::nullopt);

}  // namespace brood
