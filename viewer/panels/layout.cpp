#include "viewer/panels/layout.hpp"

#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"

namespace brood::viewer {
namespace {

constexpr int margin = 4;
constexpr int status_height = 13;

bool has_map(const UiState& ui) { return ui.view(0).replay.legend.backdrop != Backdrop::hills; }

/// The panes stand as large as they can. Under two, what is left over holds their maps.
void draw_panes(Canvas& canvas, UiState& ui, Box room) {
  draw_controls(canvas, ui, room.cut_bottom(button_height));
  room.cut_bottom(margin);
  draw_timeline(canvas, ui, room.cut_bottom(timeline_height(ui.sides())));
  room.cut_bottom(margin);
  const int sides = static_cast<int>(ui.sides());
  const int width = (room.width - (sides - 1) * margin) / sides;
  for (int side = 0; side < sides; ++side) {
    Box column = room.cut_left(width);
    room.cut_left(margin);
    const Box fitted = Box{0, 0, width, column.height - button_height}.four_by_three();
    column = column.centred(
        {fitted.width, sides > 1 && has_map(ui) ? column.height : fitted.height + button_height});
    const Box title = column.cut_top(button_height);
    draw_pane(canvas, ui, title, column.cut_top(fitted.height), side);
    column.cut_top(margin);
    if (sides > 1 && has_map(ui) && column.height > 3 * line_height) {
      draw_minimap(canvas, ui, column, side);
    }
  }
}

void draw_tabs(Canvas& canvas, UiState& ui, Box row) {
  const std::array<std::array<const char*, 2>, 3> tabs{{
      {"Browse", "Pick a personality and an episode (1)"},
      {"Mind", "What a creature senses and why it acts (2)"},
      {"Traits", "Tune the personality by hand (3)"},
  }};
  const int width = (row.width - 4) / 3;
  for (std::size_t place = 0; place < tabs.size(); ++place) {
    const auto tab = static_cast<Tab>(place);
    canvas.button(row.cut_left(place + 1 < tabs.size() ? width : row.width), tabs[place][0],
                  ui.tab == tab, tabs[place][1], [&ui, tab] { ui.tab = tab; });
    row.cut_left(2);
  }
}

/// What the panel above it can spare, and no more than the level's shape can use.
int map_height(const UiState& ui, Box room) {
  const Level& level = ui.view(0).replay.recipe.level;
  const int spare =
      ui.live_match ? room.height - 205 : std::clamp(room.height - 245, 66, room.height * 2 / 5);
  return std::min(spare, line_height + 2 + std::max(room.width * level.height / level.width, 8));
}

void draw_side_panel(Canvas& canvas, UiState& ui, Box room) {
  canvas.fill(room, ink::panel);
  room = room.inset(margin + 1, margin);
  if (ui.sides() == 1 && has_map(ui) && (ui.live_match || ui.tab != Tab::traits)) {
    draw_minimap(canvas, ui, room.cut_bottom(map_height(ui, room)), 0);
    room.cut_bottom(2);
  }
  if (ui.live_match) {
    canvas.button(room.cut_top(button_height), "Hand back", false,
                  "The player model plays on, and the match is saved (Enter)",
                  [&ui] { hand_back(ui); });
    room.cut_top(margin);
    canvas.paragraph(room,
                     std::string(ui.playback.simulation()->job().backend->arena()->summary) + ".",
                     ink::text);
    room.cut_top(2);
    return draw_keys(canvas, playing_keys(), room);
  }
  draw_tabs(canvas, ui, room.cut_top(button_height));
  room.cut_top(margin);
  constexpr std::array panels{draw_browse_panel, draw_mind_panel, draw_traits_panel};
  panels.at(static_cast<std::size_t>(ui.tab))(canvas, ui, room);
}

}  // namespace

void draw_ui(Canvas& canvas, UiState& ui) {
  const Box whole{0, 0, canvas.picture().width(), canvas.picture().height()};
  Box room = whole;
  room.cut_bottom(status_height);
  draw_side_panel(canvas, ui, room.cut_right(std::clamp(whole.width * 3 / 10, 216, 260)));
  draw_panes(canvas, ui, room.inset(margin, margin - 1));
  if (ui.help) {
    draw_help(canvas, ui, whole);
  }
}

void draw_status(Canvas& canvas, const UiState& ui, const std::string& hint) {
  constexpr int most_lines = 5;
  const Library& library = ui.playback.library();
  std::string words = ui.message.text;
  Colour c = ui.message.trouble ? ink::warning : ink::accent;
  if (words.empty() && !hint.empty()) {
    words = hint;
    c = ink::text;
  } else if (words.empty()) {
    words = library.notice.empty() ? library.name : library.notice;
    c = library.notice.empty() ? ink::dim : ink::accent;
  }
  Box room{0, 0, canvas.picture().width(), canvas.picture().height()};
  const std::string corner = ui.live_match ? "" : "H: keys";
  const int width = room.width - 4 * margin - width_of(corner);
  // Only a message may stand in front of the panels, since a hint would hide what it is about.
  const int lines = ui.message.text.empty()
                        ? 1
                        : std::clamp(static_cast<int>(wrapped(words, width).size()), 1, most_lines);
  room = room.cut_bottom(status_height + (lines - 1) * line_height);
  canvas.fill(room, colour(Hue::indigo, 3));
  canvas.screen.covers.push_back(room);
  room = room.inset(margin, 1);
  canvas.text_right(Box(room).cut_bottom(line_height), corner, ink::dim);
  room.width = width;
  if (lines > 1) {
    canvas.paragraph(room, words, c);
  } else {
    canvas.text(room, words, c);
  }
}

}  // namespace brood::viewer
