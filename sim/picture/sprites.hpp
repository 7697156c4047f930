#pragma once

#include "sim/picture/picture.hpp"

namespace brood {

struct Pose {
  Angle facing{};
  int frame = 0;
  Hue tint = Hue::grey;
  bool flash = false;  // makes it a white silhouette
};

void draw_sprite(Picture& picture, Sprite sprite, Point centre, const Pose& pose = {});

}  // namespace brood
