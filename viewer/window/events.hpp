#pragma once

#include <SDL.h>

#include <functional>
#include <optional>

#include "viewer/window/controllers.hpp"

namespace brood::viewer {

/// Passes SDL's events on to a show, in the show's own terms.
class Events {
 public:
  /// `pixel_at` turns a point of the window into a pixel of the panels.
  Events(Application& show, std::function<Point(Point)> pixel_at,
         std::function<void()> toggle_full_screen)
      : show_(&show),
        pixel_at_(std::move(pixel_at)),
        toggle_full_screen_(std::move(toggle_full_screen)) {}

  /// Takes all that are waiting, and returns whether the screen may have changed.
  bool pass_on();
  [[nodiscard]] bool closed() const { return closed_ || show_->closed(); }

 private:
  bool handle(const SDL_Event& event);
  void handle_key(const SDL_KeyboardEvent& event);
  void handle_button(const SDL_MouseButtonEvent& event);
  /// Of many moves in a row, the show is told only the last: each may cost it an episode.
  void catch_up_with_pointer();

  Application* show_;
  std::function<Point(Point)> pixel_at_;
  std::function<void()> toggle_full_screen_;
  std::optional<Controllers> controllers_;
  std::optional<Point> moved_to_;
  bool closed_ = false;
};

}  // namespace brood::viewer
