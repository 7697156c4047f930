// What a key or a button can ask for. Each may throw, with a message for the user.
#pragma once

#include <filesystem>

#include "viewer/studio/desk.hpp"

namespace brood::viewer {

/// The next or the previous in the list, going round.
void step_subject(Desk& desk, int way);
/// If none is shown, to the first or the last.
void step_generation(Desk& desk, std::int64_t count);
void toggle_following(Desk& desk);

/// As soon as the first side's assessment is complete.
void show_pick(Desk& desk, Pick pick);
/// The held-out episode after the one that is shown.
void show_another_episode(Desk& desk);
void toggle_heat(Desk& desk);

/// -1 is none.
void choose_creature(Desk& desk, std::int32_t creature, std::size_t side);
void step_creature(Desk& desk, int way);

void nudge_dial(Desk& desk, int rungs);
void undo_tuning(Desk& desk);

/// Begins a bout at the tick that is shown, or if the episode has ended, at its start.
void take_over(Desk& desk);
/// Ends the bout. Its match is saved and listed, unless the user has not played a tick.
void hand_back(Desk& desk);

/// A personality of the same arena joins the list. Anything else replaces what is open.
void open_dropped(Desk& desk, const std::filesystem::path& path);
/// With unsaved tuning, it only warns the first time, as opening another file does.
void quit(Desk& desk);

}  // namespace brood::viewer
