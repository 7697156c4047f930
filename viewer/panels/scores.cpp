#include "evolve/words/figures.hpp"
#include "evolve/words/goal_words.hpp"
#include "viewer/panels/panels.hpp"

namespace brood::viewer {
namespace {

constexpr std::size_t most_score_rows = 3;

/// Only a change that the noise cannot explain is called better or worse.
std::pair<std::string, Colour> judged(const Goal& goal, Estimate change) {
  if (!change.above_zero() && !change.below_zero()) {
    return {"no clear change", ink::dim};
  }
  if (goal.objectives.empty()) {
    return {change.mean > 0 ? "higher" : "lower", ink::text};
  }
  return goal.objectives[0].merit(change.mean) > 0 ? std::pair("better", colour(Hue::green, 12))
                                                   : std::pair("worse", ink::warning);
}

/// Both sides meet the first's player, which on a ladder may not be the second's own.
std::string title_of(const Lab& lab, const Setting& setting) {
  if (!setting.player.empty()) {
    return "Against a bred player";
  }
  const PlayerModel& model = lab.job().model(setting.trial.player);
  return model.values.empty() ? "Score" : "Against " + std::string(model.name);
}

}  // namespace

void draw_scores(Sheet& sheet, const Desk& desk, Box& room) {
  const Lab& lab = desk.theatre.expect_lab();
  const Setting& setting = desk.theatre.setting();
  const Goal& goal = lab.goal(setting.rung);
  const std::optional<Assessment>& assessment = desk.surveys.assessment(0);
  const std::string played = grouped(assessment ? assessment->episodes : 0);
  const bool complete = assessment && assessment->picks;
  const Box title = room.cut_top(line_height);
  sheet.heading(
      title, desk.view(0).subject.is_match() ? "Its enemies' score" : title_of(lab, setting),
      complete ? played + " episodes" : played + " of " + grouped(assessed_episodes(lab)));
  const std::vector<std::size_t>& columns = lab.columns(setting.rung);
  for (std::size_t place = 0; place < std::min(columns.size(), most_score_rows); ++place) {
    Box row =
        sheet.text_right(room.cut_top(line_height),
                         assessment ? estimate_text(assessment->scores[columns[place]]) : "...");
    row.cut_right(4);
    sheet.text(row, column_name(lab.job(), goal, columns[place]), ink::dim);
  }
  if (desk.tab == Tab::traits) {
    const Box row = room.cut_top(line_height);
    if (assessment && assessment->change) {
      const Estimate change = *assessment->change;
      const auto [word, c] = judged(goal, change);
      sheet.text(sheet.text_right(row, change_text(change), c), word, c);
    } else {
      sheet.text(row, desk.view(0).subject.original ? "measuring the change" : "not tuned",
                 ink::faint);
    }
  }
  sheet.spots.push_back(
      {{title.x, title.y, title.width, room.y - title.y},
       "score",
       "Held-out means with 95% intervals. The goal: " + goal_text(lab.job(), goal)});
  room.cut_top(2);
}

}  // namespace brood::viewer
