// Where each panel stands. Drawing one also notes what the mouse can do to the desk, which must
// outlive the sheet's spots.
#pragma once

#include <string>

#include "viewer/screen/sheet.hpp"
#include "viewer/studio/desk.hpp"

namespace brood::viewer {

/// All but the status line.
void draw_desk(Sheet& sheet, Desk& desk);

/// The desk's message, or else the `hint`, or else any notice of other rules.
void draw_status(Sheet& sheet, const Desk& desk, const std::string& hint);

/// The pixel of the game's picture that shows at a pixel of the panels.
inline Point pixel_of_pane(Box place, Point at) {
  return place.source_of(at, {screen_width, screen_height});
}

}  // namespace brood::viewer
