#include "viewer/screen/screen.hpp"

#include <array>

namespace brood::viewer {

// Double size as soon as it fits. Beyond that, a larger window first gives more room.
int panel_scale(Size window) {
  constexpr int roomy_height = 440;
  return std::max(
      1, std::min({std::max(2, window.height / roomy_height), window.width / smallest_panels.width,
                   window.height / smallest_panels.height}));
}

Point panel_pixel(Point point, Size points, Size pixels) {
  const int scale = panel_scale(pixels);
  return {point.x * pixels.width / (std::max(points.width, 1) * scale),
          point.y * pixels.height / (std::max(points.height, 1) * scale)};
}

void stretch(Picture& onto, Box place, const Picture& picture) {
  for (int y = 0; y < place.height; ++y) {
    for (int x = 0; x < place.width; ++x) {
      const Point at = place.corner() + Point{x, y};
      onto.plot(at, picture.at(place.source_of(at, {picture.width(), picture.height()})));
    }
  }
}

Picture flattened(const Screen& screen, int scale) {
  Picture whole = screen.panels.enlarged(scale);
  for (const Pane& pane : screen.panes) {
    stretch(whole, pane.place.times(scale), pane.picture);
  }
  for (const Box& cover : screen.covers) {
    for (int y = cover.y; y < cover.bottom(); ++y) {
      for (int x = cover.x; x < cover.right(); ++x) {
        whole.fill({x * scale, y * scale}, scale, scale, screen.panels.at({x, y}));
      }
    }
  }
  return whole;
}

void widen(const Picture& picture, std::vector<std::uint32_t>& pixels) {
  std::array<std::uint32_t, 256> wide{};
  std::transform(display_palette().begin(), display_palette().end(), wide.begin(),
                 [](Rgb c) { return c[0] << 16 | c[1] << 8 | c[2]; });
  pixels.resize(picture.pixels().size());
  std::transform(picture.pixels().begin(), picture.pixels().end(), pixels.begin(),
                 [&](Colour c) { return wide[c]; });
}

}  // namespace brood::viewer
