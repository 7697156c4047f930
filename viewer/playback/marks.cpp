#include "viewer/playback/marks.hpp"

#include <algorithm>
#include <cstdlib>

namespace brood::viewer {

void Marks::extend(const Replay& replay) {
  for (; noted_ <= replay.last_tick(); ++noted_) {
    note_events(replay.scenes[std::max(noted_ - 1, 0)], replay.scenes[noted_]);
    note_states(replay.scenes[noted_]);
  }
}

Ticks Marks::next(Ticks from, int way, std::int32_t creature) const {
  Ticks nearest = way > 0 ? noted_ - 1 : 0;
  for (const Moment& moment : moments_) {
    if ((moment.kind != Moment::Kind::state || moment.creature == creature) &&
        (moment.tick - from) * way > 0 && (nearest - moment.tick) * way > 0) {
      nearest = moment.tick;
    }
  }
  return nearest;
}

// An event names no one. A hit is the player's if it was near the player, whose health has fallen.
void Marks::note_events(const Scene& before, const Scene& scene) {
  const Figure* const was = before.player();
  const Figure* const now = scene.player();
  const bool hurt = was != nullptr && (now == nullptr || now->health < was->health);
  for (const Event& event : scene.events) {
    if (event.kind == EventKind::death) {
      moments_.push_back({noted_, Moment::Kind::death});
    } else if (event.kind == EventKind::hit) {
      const bool player =
          hurt &&
          std::abs(was->at.x - event.at.x) + std::abs(was->at.y - event.at.y) <= cell_size / 2;
      moments_.push_back({noted_, player ? Moment::Kind::player_hit : Moment::Kind::enemy_hit});
    }
  }
}

void Marks::note_states(const Scene& scene) {
  std::size_t present = 0;
  for (const Figure& figure : scene.figures) {
    if (figure.state >= 0) {
      ++present;
      const auto [known, born] = states_.try_emplace(figure.id, figure.state);
      if (born || known->second != figure.state) {
        known->second = figure.state;
        moments_.push_back({noted_, Moment::Kind::state, figure.id, figure.state});
      }
    }
  }
  for (auto known = states_.begin(); present < states_.size() && known != states_.end();) {
    const Figure* const figure = scene.creature(known->first);
    if (figure == nullptr || figure->state < 0) {
      moments_.push_back({noted_, Moment::Kind::state, known->first});
      known = states_.erase(known);
    } else {
      ++known;
    }
  }
}

}  // namespace brood::viewer
