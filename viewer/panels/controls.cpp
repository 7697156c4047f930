// The row of buttons under the timeline.
#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"

namespace brood::viewer {

void draw_controls(Canvas& canvas, UiState& ui, Box row) {
  using Deed = std::function<void()>;
  Playhead& playhead = ui.playback.playhead;
  const auto watching = [&](const Deed& deed) { return ui.live_match ? nullptr : deed; };
  const auto playable = [&](const Deed& deed) { return ui.playback.simulation() ? deed : nullptr; };
  const auto at_right = [&](const std::string& label, bool lit, const char* hint,
                            const Deed& deed) {
    canvas.button(row.cut_right(button_width(label)), label, lit, hint, deed);
    row.cut_right(2);
  };
  at_right("Fight", ui.live_match.has_value(), "Take over the player from here (Enter)",
           playable([&ui] { ui.live_match ? hand_back(ui) : take_over(ui); }));
  at_right("Compare", ui.sides() > 1,
           "Two side by side, on the same seed; a right click in the list picks the second (C)",
           watching([&ui] { ui.playback.toggle_pair(); }));
  row.cut_right(4);
  at_right("Heat", ui.heat, "Where the enemies go, over 200 episodes of this level (A)",
           playable([&ui] { toggle_heat(ui); }));
  Overlays& overlays = ui.overlays;
  at_right("States", overlays.states, "Each creature's state (T)",
           [&overlays] { overlays.states ^= true; });
  at_right("Prints", overlays.footprints, "Footprints, and what each creature attends to (F)",
           [&overlays] { overlays.footprints ^= true; });
  at_right("Sight", overlays.sight, "What each creature can see (S)",
           [&overlays] { overlays.sight ^= true; });

  if (!ui.live_match) {
    const char* const label = playhead.ended() ? "Again" : "Play";
    canvas.button(row.cut_left(button_width("Pause")), playhead.moving() ? "Pause" : label, false,
                  "Pause or play (Space)", [&playhead] { playhead.toggle(); });
    row.cut_left(4);
    canvas.button(row.cut_left(11), "-", false, "Slower (Down)",
                  [&playhead] { playhead.change_speed(-1); });
    const std::string speed = playhead.speed_text();
    canvas.text(row.cut_left(25).centred({width_of(speed), button_height - 1}), speed);
    canvas.button(row.cut_left(11), "+", false, "Faster (Up)",
                  [&playhead] { playhead.change_speed(1); });
    row.cut_left(6);
  }
  row.cut_bottom(1);
  canvas.text(row, "tick " + std::to_string(ui.tick()), ink::dim);
}

}  // namespace brood::viewer
