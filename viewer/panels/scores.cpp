#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/goal_words.hpp"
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
  return goal.objectives[0].fitness(change.mean) > 0 ? std::pair("better", colour(Hue::green, 12))
                                                     : std::pair("worse", ink::warning);
}

/// Both sides meet the first's player, which on a ladder may not be the second's own.
std::string title_of(const Simulation& simulation, const Setting& setting) {
  if (!setting.player.empty()) {
    return "Against a bred player";
  }
  const PlayerModel& model = player_model(*simulation.job().backend, setting.scenario.player);
  return model.values.empty() ? "Score" : "Against " + std::string(model.name);
}

}  // namespace

void draw_scores(Canvas& canvas, const UiState& ui, Box& room) {
  const Simulation& simulation = ui.playback.expect_simulation();
  const Setting& setting = ui.playback.setting();
  const Goal& goal = simulation.goal(setting.rung);
  const std::optional<Assessment>& assessment = ui.measurements.assessment(0);
  const std::string played = grouped(assessment ? assessment->episodes : 0);
  const bool complete = assessment && assessment->picks;
  const Box title = room.cut_top(line_height);
  canvas.heading(
      title, ui.view(0).subject.is_match() ? "Its enemies' score" : title_of(simulation, setting),
      complete ? played + " episodes" : played + " of " + grouped(assessed_episodes(simulation)));
  const std::vector<std::size_t>& columns = simulation.columns(setting.rung);
  for (std::size_t place = 0; place < std::min(columns.size(), most_score_rows); ++place) {
    Box row =
        canvas.text_right(room.cut_top(line_height),
                          assessment ? estimate_text(assessment->scores[columns[place]]) : "...");
    row.cut_right(4);
    canvas.text(row, column_name(simulation.job(), goal, columns[place]), ink::dim);
  }
  if (ui.tab == Tab::traits) {
    const Box row = room.cut_top(line_height);
    if (assessment && assessment->change) {
      const Estimate change = *assessment->change;
      const auto [word, c] = judged(goal, change);
      canvas.text(canvas.text_right(row, change_text(change), c), word, c);
    } else {
      canvas.text(row, ui.view(0).subject.original ? "measuring the change" : "not tuned",
                  ink::faint);
    }
  }
  canvas.hit_boxes.push_back(
      {{title.x, title.y, title.width, room.y - title.y},
       "score",
       "Held-out means with 95% intervals. The goal: " + goal_text(simulation.job(), goal)});
  room.cut_top(2);
}

}  // namespace brood::viewer
