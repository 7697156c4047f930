// Each draws one panel into the room that it is given.
#pragma once

#include <span>

#include "viewer/screen/canvas.hpp"
#include "viewer/ui/keys.hpp"
#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

/// The colour that stands for a side.
inline Colour side_ink(std::size_t side) { return side == 0 ? ink::accent : colour(Hue::cyan, 12); }

/// The left button picks for the first side, and the right for the second.
inline std::size_t side_of(Button button) { return button == Button::left ? 0 : 1; }

/// A title, and under it the game.
void draw_pane(Canvas& canvas, UiState& ui, Box title, Box place, std::size_t side);
void draw_minimap(Canvas& canvas, UiState& ui, Box room, std::size_t side);

int timeline_height(std::size_t sides);
void draw_timeline(Canvas& canvas, UiState& ui, Box room);
void draw_controls(Canvas& canvas, UiState& ui, Box row);

void draw_browse_panel(Canvas& canvas, UiState& ui, Box room);
void draw_generations(Canvas& canvas, UiState& ui, Box room);
void draw_mind_panel(Canvas& canvas, UiState& ui, Box room);
void draw_traits_panel(Canvas& canvas, UiState& ui, Box room);
/// The first side's held-out score, taken off the top of `room`.
void draw_scores(Canvas& canvas, const UiState& ui, Box& room);

void draw_keys(Canvas& canvas, std::span<const Binding> bindings, Box room);
/// In front of all else, in the middle of `room`.
void draw_help(Canvas& canvas, UiState& ui, Box room);

}  // namespace brood::viewer
