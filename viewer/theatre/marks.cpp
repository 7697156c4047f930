#include "viewer/theatre/marks.hpp"

#include <algorithm>
#include <cstdlib>

namespace brood::viewer {

void Marks::extend(const Replay& replay) {
  for (; noted_ <= replay.last_tick(); ++noted_) {
    note_events(replay.scenes[noted_]);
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

// A hit is that of the nearest creature, which may have moved on since.
void Marks::note_events(const Scene& scene) {
  for (const Event& event : scene.events) {
    if (event.kind == EventKind::death) {
      moments_.push_back({noted_, Moment::Kind::death});
    } else if (event.kind == EventKind::hit) {
      const auto distance = [&](const Figure& figure) {
        return figure.id < 0
                   ? INT32_MAX
                   : std::abs(figure.at.x - event.at.x) + std::abs(figure.at.y - event.at.y);
      };
      const auto struck = std::min_element(
          scene.figures.begin(), scene.figures.end(),
          [&](const Figure& a, const Figure& b) { return distance(a) < distance(b); });
      const bool player = struck != scene.figures.end() && struck->kind == player_kind;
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
