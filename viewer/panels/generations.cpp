// A plot of each generation's best, from which any of them can be picked.
#include <algorithm>

#include "evolve/words/figures.hpp"
#include "sim/picture/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/studio/commands.hpp"

namespace brood::viewer {
namespace {

void draw_plot(Sheet& sheet, const Desk& desk, Box plot, const std::vector<GenerationBest>& bests) {
  constexpr std::array hues{Hue::green, Hue::orange, Hue::pink, Hue::blue, Hue::teal, Hue::violet};
  const auto [low, high] = std::minmax_element(
      bests.begin(), bests.end(), [](const auto& a, const auto& b) { return a.score < b.score; });
  const double range = high->score / 2 - low->score / 2;  // halves cannot overflow
  const auto pixel_of = [&, lowest = low->score](std::size_t place) {
    const double share = range > 0 ? (bests[place].score / 2 - lowest / 2) / range : 0.5;
    return Point{x_of_step(plot, static_cast<std::int64_t>(place), std::ssize(bests) - 1),
                 plot.bottom() - 2 - static_cast<int>(share * (plot.height - 3))};
  };
  for (std::size_t side = 0; side < desk.sides(); ++side) {
    if (const std::optional<std::size_t>& place = desk.theatre.reels()[side].subject.generation) {
      sheet.fill({pixel_of(*place).x, plot.y, 1, plot.height}, side_ink(side));
    }
  }
  const int dot = std::ssize(bests) < plot.width / 2 ? 2 : 1;
  for (std::size_t place = 0; place < bests.size(); ++place) {
    sheet.picture().fill(pixel_of(place), dot, dot,
                         colour(hues[bests[place].rung % hues.size()], 11));
  }
  const auto label = [&](double score, int y) {
    const std::string words = rounded_text(score);
    draw_text(sheet.picture(), {plot.x - 3 - text_width(words), y}, words, ink::dim);
  };
  label(high->score, plot.y);
  label(low->score, plot.bottom() - text_height);
}

}  // namespace

void draw_generations(Sheet& sheet, Desk& desk, Box room) {
  const RunReader& run = desk.theatre.library().run.value();
  const std::vector<GenerationBest>& bests = run.generations();
  Box title = room.cut_top(button_height);
  if (!run.finished()) {
    sheet.button(title.cut_right(button_width("Follow")), "Follow", desk.theatre.following(),
                 "The run is not finished. After each episode, show its newest best (L)",
                 [&desk] { toggle_following(desk); });
    title.cut_right(3);
  }
  sheet.heading(title.inset(0, 1), "Generations", grouped(std::ssize(bests)));
  room.cut_top(1);
  room.cut_left(24);
  sheet.fill(room, ink::ground);
  if (bests.empty()) {
    sheet.text(room.inset(4, 0), "none yet", ink::faint);
    return;
  }
  const Box plot = room.inset(2, 0);
  draw_plot(sheet, desk, plot, bests);
  const auto pick = [&desk, plot, last = std::ssize(bests) - 1](Point at, Button button) {
    desk.theatre.show_generation(step_under(plot, at, last), side_of(button));
  };
  sheet.spots.push_back(
      {room, "generations",
       "Each generation's best, by its score in the search, which flatters it. Drag "
       "to watch one (PgUp, PgDn)",
       pick, true, [&desk](int notches) { step_generation(desk, notches); }});
}

}  // namespace brood::viewer
