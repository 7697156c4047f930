#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

#include "viewer/screen/application.hpp"

namespace brood::viewer {

/// The game controllers that are plugged in, as one. While this exists SDL polls them a thousand
/// times a second, so it should last no longer than a match.
class Controllers {
 public:
  Controllers() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}
  Controllers(const Controllers&) = delete;
  Controllers& operator=(const Controllers&) = delete;
  ~Controllers();

  /// Returns whether the event was a controller's.
  bool handle(const SDL_Event& event);
  [[nodiscard]] Pad pad() const;

 private:
  bool started_;
  std::vector<std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> open_;
};

}  // namespace brood::viewer
