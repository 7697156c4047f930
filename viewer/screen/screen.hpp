#pragma once

#include <cstdint>
#include <vector>

#include "sim/picture/picture.hpp"
#include "viewer/screen/box.hpp"

namespace brood::viewer {

/// A 320 by 200 picture of a game, and the part of the panels over which it is stretched.
struct Pane {
  Box place;
  Picture picture;
};

/// All that a window holds, in the one palette.
struct Screen {
  Picture panels;
  std::vector<Pane> panes = {};
  std::vector<Box> covers = {};  // parts of the panels that stand in front of the panes
};

/// The panels need at least this much room.
inline constexpr Size smallest_panels{640, 340};

/// How many of a window's real pixels, each way, show one pixel of the panels.
int panel_scale(Size window);

/// The pixel of the panels at a point of a window. A high-DPI one has more pixels than points.
Point panel_pixel(Point point, Size points, Size pixels);

/// Fills `place` with the whole of `picture`.
void stretch(Picture& onto, Box place, const Picture& picture);

/// As a window shows it, at that scale.
Picture flattened(const Screen& screen, int scale);

/// Writes each pixel as 0xRRGGBB.
void widen(const Picture& picture, std::vector<std::uint32_t>& pixels);

}  // namespace brood::viewer
