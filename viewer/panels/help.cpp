#include <algorithm>

#include "viewer/panels/panels.hpp"

namespace brood::viewer {

void draw_keys(Canvas& canvas, std::span<const Binding> bindings, Box room) {
  for (const Binding& binding : bindings) {
    if (binding.label.empty()) {
      room.cut_top(&binding == bindings.data() ? 0 : 4);
      canvas.heading(room.cut_top(line_height), binding.meaning);
    } else {
      Box row = room.cut_top(line_height);
      canvas.text(row.cut_left(64), binding.label);
      canvas.text(row, binding.meaning, ink::dim);
    }
  }
}

void draw_help(Canvas& canvas, UiState& ui, Box room) {
  canvas.hit_boxes.push_back({room, "help", "Any key or click closes this",
                              [&ui](Point /*at*/, Button /*button*/) { ui.help = false; }, false,
                              [](int /*notches*/) {}});
  const Box card = room.centred({580, 238});
  canvas.screen.covers.push_back(card.inset(-2, -2));
  canvas.fill(card.inset(-2, -2), black);
  canvas.fill(card, ink::panel);
  canvas.outline(card, ink::accent);
  room = card.inset(12, 9);
  Box notes = room.cut_bottom(2 * line_height);
  canvas.paragraph(
      notes,
      "Click a creature to see its mind. A right click in the list or on the plot of "
      "generations picks the second side. Drop a run, a replay or a personality on the "
      "window to open it. Files are saved in the current folder.");
  const std::span<const Binding> keys = watching_keys();
  const auto second_half =
      std::find_if(keys.begin() + std::ssize(keys) * 2 / 5, keys.end(),
                   [](const Binding& binding) { return binding.label.empty(); });
  draw_keys(canvas, {keys.begin(), second_half}, room.cut_left(room.width / 2 - 6));
  room.cut_left(12);
  draw_keys(canvas, {second_half, keys.end()}, room);
}

}  // namespace brood::viewer
