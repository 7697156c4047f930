#include "viewer/studio/desk.hpp"

namespace brood::viewer {

View Desk::view(std::size_t side) const {
  const Reel& reel = theatre.reels().at(side);
  const std::optional<HeatMap>& map = surveys.heat(side);
  Lens lens{overlays, creature, middle, map ? &*map : nullptr};
  if (bout && side == 0) {
    const Figure* const player = bout->replay().scenes.back().player();
    lens.creature = player != nullptr ? player->id : -1;
    return {reel.subject, bout->replay(), bout->marks(), tick(), lens};
  }
  return {reel.subject, *reel.replay, reel.marks, std::min(tick(), reel.replay->last_tick()), lens};
}

void Desk::say(const std::string& text, bool trouble) {
  using namespace std::chrono_literals;
  message = {text, trouble, 3s + 60ms * std::ssize(text)};
  log(text);
}

}  // namespace brood::viewer
