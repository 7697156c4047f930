#include "viewer/window/window.hpp"

#include "viewer/window/display.hpp"
#include "viewer/window/events.hpp"

namespace brood::viewer {

// It sleeps until there is an event or the show is due, and draws only what has changed.
void open_window(Application& show) {
  using Clock = std::chrono::steady_clock;
  {
    Display display;
    Events events(
        show, [&](Point point) { return display.pixel_at(point); },
        [&] { display.toggle_full_screen(); });
    display.present(show);
    for (Clock::time_point then = Clock::now(); !events.closed();) {
      int wait = -1;  // ms; for ever
      if (const std::optional<Time> change = show.next_change()) {
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(then + *change - Clock::now());
        wait = std::max(static_cast<int>(left.count()), 0);
      }
      SDL_WaitEventTimeout(nullptr, wait);
      const Clock::time_point now = Clock::now();
      const bool advanced = show.advance(std::chrono::duration_cast<Time>(now - then));
      then = now;
      if (events.pass_on() || advanced) {
        display.present(show);
      }
    }
  }
  show.finish();
}

}  // namespace brood::viewer
