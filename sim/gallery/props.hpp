// What several exhibits draw.
#pragma once

#include <string_view>

#include "brood/random.hpp"
#include "sim/gallery/exhibit.hpp"

namespace brood::gallery {

/// Fills the picture with a backdrop's floor.
void draw_floor(Picture& picture, Backdrop backdrop);

/// A word above something.
void draw_label(Picture& picture, Vec2 at, std::string_view text, Hue hue);

Vec2 anywhere(Random& random);

}  // namespace brood::gallery
