#include <algorithm>

#include "viewer/panels/panels.hpp"
#include "viewer/studio/commands.hpp"

namespace brood::viewer {
namespace {

void draw_picks(Sheet& sheet, Desk& desk, Box row) {
  const Setting& setting = desk.theatre.setting();
  const std::optional<Assessment>& assessment = desk.surveys.assessment(0);
  // With a target or a limit, no one episode is better than another.
  const bool ranked = !desk.theatre.lab()->goal(setting.rung).objectives.empty();
  const Names labels =
      ranked ? Names{"Worst", "Typical", "Best"} : Names{"Lowest", "Typical", "Highest"};
  const int width = (row.width - 6) / 4;
  for (std::size_t place = 0; place < labels.size(); ++place) {
    const auto pick = static_cast<Pick>(place);
    const bool shown =
        assessment && assessment->picks && assessment->picks->at(place) == setting.trial;
    sheet.button(row.cut_left(width), desk.wanted_pick == pick ? "..." : labels[place], shown,
                 "Its " + lower_case(labels[place]) + " held-out episode (" + "WYB"[place] + ")",
                 [&desk, pick] { show_pick(desk, pick); });
    row.cut_left(2);
  }
  sheet.button(row, "Another", false, "Another held-out episode (N)",
               [&desk] { show_another_episode(desk); });
}

void draw_subject(Sheet& sheet, Desk& desk, const Subject& subject, Box row) {
  Colour c = ink::text;
  sheet.fill(row, sheet.hovered(row) ? colour(Hue::indigo, 3) : ink::panel);
  for (std::size_t side = desk.sides(); side-- > 0;) {
    if (desk.theatre.reels()[side].subject.name == subject.name) {
      c = side_ink(side);
      sheet.fill(row, ink::raised);
      sheet.text(row.inset(1, 0), desk.sides() > 1 ? std::to_string(side + 1) : ">", c);
    }
  }
  const auto pick = [&desk, name = subject.name](Point /*at*/, Button button) {
    for (const Subject* listed : desk.theatre.subjects()) {
      if (listed->name == name) {
        return desk.theatre.show(*listed, side_of(button));
      }
    }
  };
  sheet.spots.push_back({row, subject.name, subject.about, pick});
  row.cut_left(8);
  row = sheet.text(row, subject.name, c);
  row.cut_left(4);
  sheet.text_right(row, subject.unsaved ? "not saved" : subject.score, ink::dim);
}

void draw_subjects(Sheet& sheet, Desk& desk, Box room) {
  struct Row {
    const Subject* subject;
    bool heading;
  };
  std::vector<Row> rows;
  for (const Subject* subject : desk.theatre.subjects()) {
    if (rows.empty() || rows.back().subject->group != subject->group) {
      rows.push_back({subject, true});
    }
    rows.push_back({subject, false});
    if (const std::string& shown = desk.theatre.reels()[0].subject.name;
        subject->name == shown && std::exchange(desk.revealed, shown) != shown) {
      const int row = static_cast<int>(rows.size()) - 1;
      desk.first_subject_row =
          std::max(std::min(desk.first_subject_row, row - 1), row + 1 - room.height / line_height);
    }
  }
  sheet.rows(room, "personalities", static_cast<int>(rows.size()), desk.first_subject_row,
             [&](int place, Box row) {
               if (rows[place].heading) {
                 sheet.heading(row, rows[place].subject->group);
               } else {
                 draw_subject(sheet, desk, *rows[place].subject, row);
               }
             });
}

}  // namespace

void draw_browse_panel(Sheet& sheet, Desk& desk, Box room) {
  const Library& library = desk.theatre.library();
  if (library.lab) {
    draw_scores(sheet, desk, room);
    draw_picks(sheet, desk, room.cut_top(button_height));
  } else {
    sheet.paragraph(room, library.notice + ", so it can be watched but not played again.");
  }
  room.cut_top(3);
  if (library.lab && library.run) {
    draw_generations(sheet, desk, room.cut_bottom(std::max(room.height / 3, 54)));
    room.cut_bottom(2);
  }
  draw_subjects(sheet, desk, room);
}

}  // namespace brood::viewer
