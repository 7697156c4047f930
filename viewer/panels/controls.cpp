// The row of buttons under the timeline.
#include "viewer/panels/panels.hpp"
#include "viewer/studio/commands.hpp"

namespace brood::viewer {

void draw_controls(Sheet& sheet, Desk& desk, Box row) {
  using Deed = std::function<void()>;
  Transport& transport = desk.theatre.transport;
  const auto watching = [&](const Deed& deed) { return desk.bout ? nullptr : deed; };
  const auto playable = [&](const Deed& deed) { return desk.theatre.lab() ? deed : nullptr; };
  const auto at_right = [&](const std::string& label, bool lit, const char* hint,
                            const Deed& deed) {
    sheet.button(row.cut_right(button_width(label)), label, lit, hint, deed);
    row.cut_right(2);
  };
  at_right("Fight", desk.bout.has_value(), "Take over the player from here (Enter)",
           playable([&desk] { desk.bout ? hand_back(desk) : take_over(desk); }));
  at_right("Compare", desk.sides() > 1,
           "Two side by side, on the same seed; a right click in the list picks the second (C)",
           watching([&desk] { desk.theatre.toggle_pair(); }));
  row.cut_right(4);
  at_right("Heat", desk.heat, "Where the enemies go, over 200 episodes of this level (A)",
           playable([&desk] { toggle_heat(desk); }));
  Overlays& overlays = desk.overlays;
  at_right("States", overlays.states, "Each creature's state (T)",
           [&overlays] { overlays.states ^= true; });
  at_right("Prints", overlays.footprints, "Footprints, and what each creature attends to (F)",
           [&overlays] { overlays.footprints ^= true; });
  at_right("Sight", overlays.sight, "What each creature can see (S)",
           [&overlays] { overlays.sight ^= true; });

  if (!desk.bout) {
    const char* const label = transport.ended() ? "Again" : "Play";
    sheet.button(row.cut_left(button_width("Pause")), transport.moving() ? "Pause" : label, false,
                 "Pause or play (Space)", [&transport] { transport.toggle(); });
    row.cut_left(4);
    sheet.button(row.cut_left(11), "-", false, "Slower (Down)",
                 [&transport] { transport.change_speed(-1); });
    const std::string speed = transport.speed_text();
    sheet.text(row.cut_left(25).centred({width_of(speed), button_height - 1}), speed);
    sheet.button(row.cut_left(11), "+", false, "Faster (Up)",
                 [&transport] { transport.change_speed(1); });
    row.cut_left(6);
  }
  row.cut_bottom(1);
  sheet.text(row, "tick " + std::to_string(desk.tick()), ink::dim);
}

}  // namespace brood::viewer
