// Each writes a new file into the desk's folder, and says so. None replaces a file.
#pragma once

#include "viewer/screen/screen.hpp"
#include "viewer/studio/desk.hpp"

namespace brood::viewer {

/// The first side's.
void save_personality(Desk& desk);
void save_match(Desk& desk, const Replay& replay);

/// The game as it is shown, both sides of it, at twice its size.
void save_picture(Desk& desk);
/// With the panels.
void save_screen(Desk& desk, const Screen& screen);
/// The whole episode, in the background.
void save_film(Desk& desk);

}  // namespace brood::viewer
