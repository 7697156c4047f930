#include "sim/picture/picture.hpp"

#include <algorithm>
#include <cstdlib>

namespace brood {

void Picture::fill(Point corner, int width, int height, Colour c) {
  for (int y = std::max(corner.y, 0); y < std::min(corner.y + height, height_); ++y) {
    for (int x = std::max(corner.x, 0); x < std::min(corner.x + width, width_); ++x) {
      pixels_[offset_of({x, y})] = c;
    }
  }
}

void Picture::line(Point from, Point to, Colour c, int spacing) {
  const Point span = to - from;
  const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
  const auto part = [steps](std::int64_t length, int step) {
    return static_cast<int>((2 * length * step + (length < 0 ? -steps : steps)) /
                            (2 * std::int64_t{steps}));
  };
  for (int step = 0; step <= steps; step += spacing) {
    plot(from + Point{part(span.x, step), part(span.y, step)}, c);
  }
}

void Picture::ring(Point centre, int radius, int dots, Colour c) {
  for (int dot = 0; dot < dots; ++dot) {
    const Angle angle = Angle::from_raw(std::int64_t{Angle::raw_turn} * dot / dots);
    plot(centre + point_of(toward(angle, Fixed::whole(radius))), c);
  }
}

Picture Picture::enlarged(int factor) const {
  Picture large(width_ * factor, height_ * factor);
  for (int y = 0; y < large.height_; ++y) {
    for (int x = 0; x < large.width_; ++x) {
      large.pixels_[large.offset_of({x, y})] = pixels_[offset_of({x / factor, y / factor})];
    }
  }
  return large;
}

}  // namespace brood
