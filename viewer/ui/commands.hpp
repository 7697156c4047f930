// What a key or a button can ask for. Each may throw, with a message for the user.
#pragma once

#include <filesystem>

#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

/// The next or the previous in the list, going round.
void step_subject(UiState& ui, int way);
/// If none is shown, to the first or the last.
void step_generation(UiState& ui, std::int64_t count);
void toggle_following(UiState& ui);

/// As soon as the first side's assessment is complete.
void show_pick(UiState& ui, Pick pick);
/// The held-out episode after the one that is shown.
void show_another_episode(UiState& ui);
void toggle_heat(UiState& ui);

/// -1 is none.
void choose_creature(UiState& ui, std::int32_t creature, std::size_t side);
void step_creature(UiState& ui, int way);

void nudge_component(UiState& ui, int grid_steps);
void undo_tuning(UiState& ui);

/// Begins a match at the tick that is shown, or if the episode has ended, at its start.
void take_over(UiState& ui);
/// Ends the match. Its replay is saved and listed, unless the user has not played a tick.
void hand_back(UiState& ui);

/// A personality of the same arena joins the list. Anything else replaces what is open.
void open_dropped(UiState& ui, const std::filesystem::path& path);
/// With unsaved tuning, it only warns the first time, as opening another file does.
void quit(UiState& ui);

}  // namespace brood::viewer
