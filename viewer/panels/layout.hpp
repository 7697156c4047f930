// Where each panel stands. Drawing one also notes what the mouse can do to the UI state, which must
// outlive the canvas's hit boxes.
#pragma once

#include <string>

#include "viewer/screen/canvas.hpp"
#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

/// All but the status line.
void draw_ui(Canvas& canvas, UiState& ui);

/// The UI state's message, or else the `hint`, or else any notice of other rules.
void draw_status(Canvas& canvas, const UiState& ui, const std::string& hint);

/// The pixel of the game's picture that shows at a pixel of the panels.
inline Point pixel_of_pane(Box place, Point at) {
  return place.source_of(at, {screen_width, screen_height});
}

}  // namespace brood::viewer
