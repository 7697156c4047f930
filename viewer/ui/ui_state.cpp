#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

View UiState::view(std::size_t side) const {
  const Track& track = playback.tracks().at(side);
  const std::optional<HeatMap>& map = measurements.heat(side);
  Camera camera{overlays, creature, middle, map ? &*map : nullptr};
  if (live_match && side == 0) {
    const Figure* const player = live_match->replay().scenes.back().player();
    camera.creature = player != nullptr ? player->id : -1;
    return {track.subject, live_match->replay(), live_match->marks(), tick(), camera};
  }
  return {track.subject, *track.replay, track.marks, std::min(tick(), track.replay->last_tick()),
          camera};
}

void UiState::say(const std::string& text, bool trouble) {
  using namespace std::chrono_literals;
  message = {text, trouble, 3s + 60ms * std::ssize(text)};
  log(text);
}

}  // namespace brood::viewer
