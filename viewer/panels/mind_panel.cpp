#include <fmt/core.h>

#include <algorithm>

#include "sim/picture/font.hpp"
#include "sim/picture/sprites.hpp"
#include "sim/picture/state_looks.hpp"
#include "viewer/panels/mind_words.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"

namespace brood::viewer {
namespace {

constexpr int bar_row_height = 9;

void draw_portrait(Canvas& canvas, Box room, const View& view, const Figure& figure) {
  const Box frame = room.cut_left(room.height);
  canvas.fill(frame, colour(Hue::stone, 3));
  canvas.outline(frame, ink::edge);
  draw_sprite(canvas.picture(), figure.sprite, frame.middle(), {{}, view.tick / 4, figure.tint});
  if (figure.sprite == Sprite::tank) {
    draw_sprite(canvas.picture(), Sprite::turret, frame.middle(), {.tint = figure.tint});
  }
  room.cut_left(5);
  const Box row = room.cut_top(line_height + 1);
  canvas.text(
      canvas.text_right(row, figure.health >= 0 ? fmt::format("health {}%", figure.health) : "",
                        ink::dim),
      name_of(view.replay.legend, figure));
  if (figure.state >= 0) {
    const std::string& state = view.replay.legend.states[figure.state];
    const StateLook& look = look_of_state(state);
    room = room.cut_top(line_height);
    stamp(canvas.picture(), room.cut_left(8).corner() + Point{0, 4}, look.icon,
          colour(look.hue, 12));
    const double seconds =
        60.0 * ticks_in_state(view.marks, figure.id, view.tick) / ticks_per_minute;
    canvas.text(canvas.text(room, state, colour(look.hue, 12)),
                fmt::format(" for {:.1f} s", seconds), ink::dim);
  }
}

/// A bar for each reading, from a line at zero. The one that names the creature's `state` is
/// marked.
void draw_readout(Canvas& canvas, Box& room, const Readout& readout,
                  std::span<const std::int32_t> readings, const std::string& state) {
  canvas.heading(room.cut_top(line_height), readout.title);
  std::int64_t low = 0;
  std::int64_t high = readout.full;
  for (const std::int64_t reading : readings) {
    low = std::min(low, reading);
    high = std::max(high, reading);
  }
  for (std::size_t place = 0; place < readings.size(); ++place) {
    Box row = room.cut_top(bar_row_height);
    const bool taken = readout.labels[place] == state;
    const Colour c = taken ? colour(look_of_state(state).hue, 12) : ink::dim;
    canvas.text(row.cut_left(6), taken ? ">" : "", c);
    canvas.text(row.cut_left(58), readout.labels[place], c);
    canvas.text_right(row.cut_right(32),
                      fmt::format("{:.{}f}", 1.0 * readings[place] / readout.scale,
                                  std::to_string(readout.scale).size() - 1),
                      taken ? c : ink::text);
    const Box bar = row.inset(0, 2);
    const int zero = x_of_step(bar, -low, high - low);
    const int end = x_of_step(bar, readings[place] - low, high - low);
    canvas.fill(bar, ink::ground);
    canvas.fill({std::min(zero, end), bar.y, std::abs(end - zero), bar.height},
                taken ? c : colour(Hue::blue, 11));
    canvas.fill({zero, bar.y - 1, 1, bar.height + 2}, ink::faint);
  }
  room.cut_top(2);
}

void draw_mind(Canvas& canvas, Box room, const View& view, const Figure& figure) {
  const Legend& legend = view.replay.legend;
  draw_portrait(canvas, room.cut_top(2 * line_height + 2), view, figure);
  room.cut_top(2);
  for (const SenseWords& line : senses_in_words(legend, figure)) {
    Box row = room.cut_top(line_height - 1);
    canvas.text(row.cut_left(56), line.verb, sense_colour(line.sense));
    canvas.text(row, line.object.empty() ? "nothing" : line.object,
                line.object.empty() ? ink::faint : ink::text);
    canvas.hit_boxes.push_back({row, line.verb, line.object});
  }
  room.cut_top(2);
  std::span<const std::int32_t> readings = figure.thought.readings;
  if (readings.empty()) {
    canvas.paragraph(room, "It has weighed no odds so far.", ink::faint);
  }
  for (const Readout& readout : legend.readouts) {
    const std::size_t count = readout.labels.size();
    if (readings.size() < count ||
        room.height < line_height + static_cast<int>(count) * bar_row_height) {
      break;
    }
    draw_readout(canvas, room, readout, readings.first(count),
                 figure.state >= 0 ? legend.states[figure.state] : "");
    readings = readings.subspan(count);
  }
}

}  // namespace

void draw_mind_panel(Canvas& canvas, UiState& ui, Box room) {
  const View view = ui.view(ui.mind_side());
  if (const Figure* const figure = view.scene().creature(ui.creature)) {
    if (ui.sides() > 1) {
      canvas.text(room.cut_top(line_height), view.subject.name, side_ink(ui.creature_side));
    }
    return draw_mind(canvas, room, view, *figure);
  }
  canvas.paragraph(
      room, ui.creature < 0 ? "Click a creature to see what it senses, and the odds behind what it "
                              "does. The camera then follows it, and the timeline shows its states."
                            : "At this tick it is dead, or not yet born.");
  room.cut_top(4);
  canvas.button(room.cut_top(button_height), "Next creature", false, "Pick the next creature (M)",
                [&ui] { step_creature(ui, 1); });
}

}  // namespace brood::viewer
