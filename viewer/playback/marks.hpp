// The moments of an episode that its timeline shows.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "sim/replay/replay.hpp"

namespace brood::viewer {

struct Moment {
  enum class Kind : std::uint8_t { player_hit, enemy_hit, death, state };

  Ticks tick = 0;
  Kind kind = Kind::state;
  std::int32_t creature = -1;  // whose state changed
  std::int32_t state = -1;     // to this; -1 when it has gone
};

class Marks {
 public:
  /// Notes the ticks that `replay` has gained since the last call.
  void extend(const Replay& replay);

  /// In order of time. Each creature's first state is among them.
  [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }

  /// The nearest tick before `from` (if `way` is -1) or after it (if 1) with a hit, a death or a
  /// change in the state of the `creature`; or else that end of the episode.
  [[nodiscard]] Ticks next(Ticks from, int way, std::int32_t creature) const;

 private:
  void note_events(const Scene& before, const Scene& scene);
  void note_states(const Scene& scene);

  Ticks noted_ = 0;
  std::map<std::int32_t, std::int32_t> states_;  // of the creatures that have one, by id
  std::vector<Moment> moments_;
};

}  // namespace brood::viewer
