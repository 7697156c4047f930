#include "viewer/panels/layout.hpp"

#include "viewer/panels/panels.hpp"
#include "viewer/studio/commands.hpp"

namespace brood::viewer {
namespace {

constexpr int margin = 4;
constexpr int status_height = 13;

bool has_map(const Desk& desk) { return desk.view(0).replay.legend.backdrop != Backdrop::hills; }

/// The panes stand as large as they can. Under two, what is left over holds their maps.
void draw_stage(Sheet& sheet, Desk& desk, Box room) {
  draw_controls(sheet, desk, room.cut_bottom(button_height));
  room.cut_bottom(margin);
  draw_timeline(sheet, desk, room.cut_bottom(timeline_height(desk.sides())));
  room.cut_bottom(margin);
  const int sides = static_cast<int>(desk.sides());
  const int width = (room.width - (sides - 1) * margin) / sides;
  for (int side = 0; side < sides; ++side) {
    Box column = room.cut_left(width);
    room.cut_left(margin);
    const Box fitted = Box{0, 0, width, column.height - button_height}.four_by_three();
    column = column.centred(
        {fitted.width, sides > 1 && has_map(desk) ? column.height : fitted.height + button_height});
    const Box title = column.cut_top(button_height);
    draw_pane(sheet, desk, title, column.cut_top(fitted.height), side);
    column.cut_top(margin);
    if (sides > 1 && has_map(desk) && column.height > 3 * line_height) {
      draw_minimap(sheet, desk, column, side);
    }
  }
}

void draw_tabs(Sheet& sheet, Desk& desk, Box row) {
  const std::array<std::array<const char*, 2>, 3> tabs{{
      {"Browse", "Pick a personality and an episode (1)"},
      {"Mind", "What a creature senses and why it acts (2)"},
      {"Traits", "Tune the personality by hand (3)"},
  }};
  const int width = (row.width - 4) / 3;
  for (std::size_t place = 0; place < tabs.size(); ++place) {
    const auto tab = static_cast<Tab>(place);
    sheet.button(row.cut_left(place + 1 < tabs.size() ? width : row.width), tabs[place][0],
                 desk.tab == tab, tabs[place][1], [&desk, tab] { desk.tab = tab; });
    row.cut_left(2);
  }
}

/// What the panel above it can spare, and no more than the level's shape can use.
int map_height(const Desk& desk, Box room) {
  const Level& level = desk.view(0).replay.recipe.level;
  const int spare =
      desk.bout ? room.height - 205 : std::clamp(room.height - 245, 66, room.height * 2 / 5);
  return std::min(spare, line_height + 2 + std::max(room.width * level.height / level.width, 8));
}

void draw_side_panel(Sheet& sheet, Desk& desk, Box room) {
  sheet.fill(room, ink::panel);
  room = room.inset(margin + 1, margin);
  if (desk.sides() == 1 && has_map(desk) && (desk.bout || desk.tab != Tab::traits)) {
    draw_minimap(sheet, desk, room.cut_bottom(map_height(desk, room)), 0);
    room.cut_bottom(2);
  }
  if (desk.bout) {
    sheet.button(room.cut_top(button_height), "Hand back", false,
                 "The player model plays on, and the match is saved (Enter)",
                 [&desk] { hand_back(desk); });
    room.cut_top(margin);
    sheet.paragraph(room, std::string(desk.theatre.lab()->job().arena->summary) + ".", ink::text);
    room.cut_top(2);
    return draw_keys(sheet, playing_keys(), room);
  }
  draw_tabs(sheet, desk, room.cut_top(button_height));
  room.cut_top(margin);
  constexpr std::array panels{draw_browse_panel, draw_mind_panel, draw_traits_panel};
  panels.at(static_cast<std::size_t>(desk.tab))(sheet, desk, room);
}

}  // namespace

void draw_desk(Sheet& sheet, Desk& desk) {
  const Box whole{0, 0, sheet.picture().width(), sheet.picture().height()};
  Box room = whole;
  room.cut_bottom(status_height);
  draw_side_panel(sheet, desk, room.cut_right(std::clamp(whole.width * 3 / 10, 216, 260)));
  draw_stage(sheet, desk, room.inset(margin, margin - 1));
  if (desk.help) {
    draw_help(sheet, desk, whole);
  }
}

void draw_status(Sheet& sheet, const Desk& desk, const std::string& hint) {
  constexpr int most_lines = 5;
  const Library& library = desk.theatre.library();
  std::string words = desk.message.text;
  Colour c = desk.message.trouble ? ink::warning : ink::accent;
  if (words.empty() && !hint.empty()) {
    words = hint;
    c = ink::text;
  } else if (words.empty()) {
    words = library.notice.empty() ? library.name : library.notice;
    c = library.notice.empty() ? ink::dim : ink::accent;
  }
  Box room{0, 0, sheet.picture().width(), sheet.picture().height()};
  const std::string corner = desk.bout ? "" : "H: keys";
  const int width = room.width - 4 * margin - width_of(corner);
  // Only a message may stand in front of the panels, since a hint would hide what it is about.
  const int lines = desk.message.text.empty()
                        ? 1
                        : std::clamp(static_cast<int>(wrapped(words, width).size()), 1, most_lines);
  room = room.cut_bottom(status_height + (lines - 1) * line_height);
  sheet.fill(room, colour(Hue::indigo, 3));
  sheet.screen.covers.push_back(room);
  room = room.inset(margin, 1);
  sheet.text_right(Box(room).cut_bottom(line_height), corner, ink::dim);
  room.width = width;
  if (lines > 1) {
    sheet.paragraph(room, words, c);
  } else {
    sheet.text(room, words, c);
  }
}

}  // namespace brood::viewer
