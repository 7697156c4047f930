#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "sim/arena/palette.hpp"
#include "sim/arena/scene.hpp"

namespace brood {

inline constexpr int screen_width = 320;
inline constexpr int screen_height = 200;

/// A byte a pixel, at offset y * width + x: by default the screen of VGA mode 13h. All drawing is
/// clipped to the edges.
class Picture {
 public:
  explicit Picture(int width = screen_width, int height = screen_height)
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, black) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const std::vector<Colour>& pixels() const { return pixels_; }

  [[nodiscard]] bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_;
  }

  /// Black outside the picture.
  [[nodiscard]] Colour at(Point p) const { return contains(p) ? pixels_[offset_of(p)] : black; }

  void plot(Point p, Colour c) {
    if (contains(p)) {
      pixels_[offset_of(p)] = c;
    }
  }

  /// Each pixel of a rectangle becomes `paint(point, its colour)`.
  template <class Paint>
  void repaint(Point corner, int width, int height, Paint paint) {
    const int left = std::max(corner.x, 0);
    const int right = std::min(corner.x + width, width_);
    const int bottom = std::min(corner.y + height, height_);
    for (int y = std::max(corner.y, 0); y < bottom; ++y) {
      Colour* const row = pixels_.data() + offset_of({0, y});
      for (int x = left; x < right; ++x) {
        row[x] = paint(Point{x, y}, row[x]);
      }
    }
  }
  template <class Paint>
  void repaint(Paint paint) {
    repaint({0, 0}, width_, height_, paint);
  }

  void fill(Point corner, int width, int height, Colour c);

  /// Every `spacing`-th pixel, from `from` on.
  void line(Point from, Point to, Colour c, int spacing = 1);

  /// `dots` pixels, evenly spaced.
  void ring(Point centre, int radius, int dots, Colour c);

  /// Each pixel becomes a square of `factor` by `factor`.
  [[nodiscard]] Picture enlarged(int factor) const;

  friend bool operator==(const Picture&, const Picture&) = default;

 private:
  [[nodiscard]] std::size_t offset_of(Point p) const {
    return static_cast<std::size_t>(p.y) * width_ + p.x;
  }

  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

}  // namespace brood
