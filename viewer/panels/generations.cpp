// A plot of each generation's best, from which any of them can be picked.
#include <algorithm>

#include "evolve/output/words/figures.hpp"
#include "sim/picture/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"

namespace brood::viewer {
namespace {

void draw_plot(Canvas& canvas, const UiState& ui, Box plot,
               const std::vector<GenerationBest>& bests) {
  constexpr std::array hues{Hue::green, Hue::orange, Hue::pink, Hue::blue, Hue::teal, Hue::violet};
  const auto [low, high] = std::minmax_element(
      bests.begin(), bests.end(), [](const auto& a, const auto& b) { return a.score < b.score; });
  const double range = high->score / 2 - low->score / 2;  // halves cannot overflow
  const auto pixel_of = [&, lowest = low->score](std::size_t place) {
    const double share = range > 0 ? (bests[place].score / 2 - lowest / 2) / range : 0.5;
    return Point{x_of_step(plot, static_cast<std::int64_t>(place), std::ssize(bests) - 1),
                 plot.bottom() - 2 - static_cast<int>(share * (plot.height - 3))};
  };
  for (std::size_t side = 0; side < ui.sides(); ++side) {
    if (const std::optional<std::size_t>& place = ui.playback.tracks()[side].subject.generation) {
      canvas.fill({pixel_of(*place).x, plot.y, 1, plot.height}, side_ink(side));
    }
  }
  const int dot = std::ssize(bests) < plot.width / 2 ? 2 : 1;
  for (std::size_t place = 0; place < bests.size(); ++place) {
    canvas.picture().fill(pixel_of(place), dot, dot,
                          colour(hues[bests[place].rung % hues.size()], 11));
  }
  const auto label = [&](double score, int y) {
    const std::string words = rounded_text(score);
    draw_text(canvas.picture(), {plot.x - 3 - text_width(words), y}, words, ink::dim);
  };
  label(high->score, plot.y);
  label(low->score, plot.bottom() - text_height);
}

}  // namespace

void draw_generations(Canvas& canvas, UiState& ui, Box room) {
  const RunReader& run = ui.playback.library().run.value();
  const std::vector<GenerationBest>& bests = run.generations();
  Box title = room.cut_top(button_height);
  if (!run.finished()) {
    canvas.button(title.cut_right(button_width("Follow")), "Follow", ui.playback.following(),
                  "The run is not finished. After each episode, show its newest best (L)",
                  [&ui] { toggle_following(ui); });
    title.cut_right(3);
  }
  canvas.heading(title.inset(0, 1), "Generations", grouped(std::ssize(bests)));
  room.cut_top(1);
  room.cut_left(24);
  canvas.fill(room, ink::ground);
  if (bests.empty()) {
    canvas.text(room.inset(4, 0), "none yet", ink::faint);
    return;
  }
  const Box plot = room.inset(2, 0);
  draw_plot(canvas, ui, plot, bests);
  const auto pick = [&ui, plot, last = std::ssize(bests) - 1](Point at, Button button) {
    ui.playback.show_generation(step_under(plot, at, last), side_of(button));
  };
  canvas.hit_boxes.push_back(
      {room, "generations",
       "Each generation's best, by its score in the search, which flatters it. Drag "
       "to watch one (PgUp, PgDn)",
       pick, true, [&ui](int notches) { step_generation(ui, notches); }});
}

}  // namespace brood::viewer
