#include <algorithm>

#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"

namespace brood::viewer {
namespace {

void draw_picks(Canvas& canvas, UiState& ui, Box row) {
  const Setting& setting = ui.playback.setting();
  const std::optional<Assessment>& assessment = ui.measurements.assessment(0);
  // With a target or a limit, no one episode is better than another.
  const bool ranked = !ui.playback.simulation()->goal(setting.rung).objectives.empty();
  const Names labels =
      ranked ? Names{"Worst", "Typical", "Best"} : Names{"Lowest", "Typical", "Highest"};
  const int width = (row.width - 6) / 4;
  for (std::size_t place = 0; place < labels.size(); ++place) {
    const auto pick = static_cast<Pick>(place);
    const bool shown =
        assessment && assessment->picks && assessment->picks->at(place) == setting.scenario;
    canvas.button(row.cut_left(width), ui.wanted_pick == pick ? "..." : labels[place], shown,
                  "Its " + lower_case(labels[place]) + " held-out episode (" + "WYB"[place] + ")",
                  [&ui, pick] { show_pick(ui, pick); });
    row.cut_left(2);
  }
  canvas.button(row, "Another", false, "Another held-out episode (N)",
                [&ui] { show_another_episode(ui); });
}

void draw_subject(Canvas& canvas, UiState& ui, const Subject& subject, Box row) {
  Colour c = ink::text;
  canvas.fill(row, canvas.hovered(row) ? colour(Hue::indigo, 3) : ink::panel);
  for (std::size_t side = ui.sides(); side-- > 0;) {
    if (ui.playback.tracks()[side].subject.name == subject.name) {
      c = side_ink(side);
      canvas.fill(row, ink::raised);
      canvas.text(row.inset(1, 0), ui.sides() > 1 ? std::to_string(side + 1) : ">", c);
    }
  }
  const auto pick = [&ui, name = subject.name](Point /*at*/, Button button) {
    for (const Subject* listed : ui.playback.subjects()) {
      if (listed->name == name) {
        return ui.playback.show(*listed, side_of(button));
      }
    }
  };
  canvas.hit_boxes.push_back({row, subject.name, subject.about, pick});
  row.cut_left(8);
  row = canvas.text(row, subject.name, c);
  row.cut_left(4);
  canvas.text_right(row, subject.unsaved ? "not saved" : subject.score, ink::dim);
}

void draw_subjects(Canvas& canvas, UiState& ui, Box room) {
  struct Row {
    const Subject* subject;
    bool heading;
  };
  std::vector<Row> rows;
  for (const Subject* subject : ui.playback.subjects()) {
    if (rows.empty() || rows.back().subject->group != subject->group) {
      rows.push_back({subject, true});
    }
    rows.push_back({subject, false});
    if (const std::string& shown = ui.playback.tracks()[0].subject.name;
        subject->name == shown && std::exchange(ui.revealed, shown) != shown) {
      const int row = static_cast<int>(rows.size()) - 1;
      ui.first_subject_row =
          std::max(std::min(ui.first_subject_row, row - 1), row + 1 - room.height / line_height);
    }
  }
  canvas.rows(room, "personalities", static_cast<int>(rows.size()), ui.first_subject_row,
              [&](int place, Box row) {
                if (rows[place].heading) {
                  canvas.heading(row, rows[place].subject->group);
                } else {
                  draw_subject(canvas, ui, *rows[place].subject, row);
                }
              });
}

}  // namespace

void draw_browse_panel(Canvas& canvas, UiState& ui, Box room) {
  const Library& library = ui.playback.library();
  if (library.simulation) {
    draw_scores(canvas, ui, room);
    draw_picks(canvas, ui, room.cut_top(button_height));
  } else {
    canvas.paragraph(room, library.notice + ", so it can be watched but not played again.");
  }
  room.cut_top(3);
  if (library.simulation && library.run) {
    draw_generations(canvas, ui, room.cut_bottom(std::max(room.height / 3, 54)));
    room.cut_bottom(2);
  }
  draw_subjects(canvas, ui, room);
}

}  // namespace brood::viewer
