#pragma once

#include <algorithm>

#include "sim/arena/scene.hpp"

namespace brood::viewer {

struct Size {
  int width = 0;
  int height = 0;

  friend bool operator==(Size, Size) = default;
};

/// A rectangle of pixels. A layout is made by cutting strips off one.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] Point corner() const { return {x, y}; }
  [[nodiscard]] Point middle() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] int right() const { return x + width; }
  [[nodiscard]] int bottom() const { return y + height; }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
  }
  [[nodiscard]] Box inset(int across, int down) const {
    return {x + across, y + down, std::max(width - 2 * across, 0), std::max(height - 2 * down, 0)};
  }
  [[nodiscard]] Box times(int scale) const {
    return {x * scale, y * scale, width * scale, height * scale};
  }
  /// Which pixel of something of that `size`, stretched over the box, shows at its pixel `p`.
  [[nodiscard]] Point source_of(Point p, Size size) const {
    return {(2 * (p.x - x) + 1) * size.width / (2 * width),
            (2 * (p.y - y) + 1) * size.height / (2 * height)};
  }
  /// A box of that size in its middle.
  [[nodiscard]] Box centred(Size size) const {
    return {x + (width - size.width) / 2, y + (height - size.height) / 2, size.width, size.height};
  }
  /// The largest 4:3 box in its middle, as a monitor of the day showed mode 13h.
  [[nodiscard]] Box four_by_three() const {
    const int unit = std::max(std::min(width / 4, height / 3), 1);
    return centred({4 * unit, 3 * unit});
  }

  Box cut_top(int size) {
    size = std::clamp(size, 0, height);
    y += size;
    height -= size;
    return {x, y - size, width, size};
  }
  Box cut_bottom(int size) {
    size = std::clamp(size, 0, height);
    height -= size;
    return {x, bottom(), width, size};
  }
  Box cut_left(int size) {
    size = std::clamp(size, 0, width);
    x += size;
    width -= size;
    return {x - size, y, size, height};
  }
  Box cut_right(int size) {
    size = std::clamp(size, 0, width);
    width -= size;
    return {right(), y, size, height};
  }
};

}  // namespace brood::viewer
