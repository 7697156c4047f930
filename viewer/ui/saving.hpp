// Each writes a new file into the UI state's folder, and says so. None replaces a file.
#pragma once

#include "viewer/screen/screen.hpp"
#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

/// The first side's.
void save_personality(UiState& ui);
void save_match(UiState& ui, const Replay& replay);

/// The game as it is shown, both sides of it, at twice its size.
void save_picture(UiState& ui);
/// With the panels.
void save_screen(UiState& ui, const Screen& screen);
/// The whole episode, in the background.
void save_film(UiState& ui);

}  // namespace brood::viewer
