// The state of one maze episode.
#pragma once

#include <array>

#include "brood/ghost_mind.hpp"
#include "sim/arenas/maze/player_model.hpp"

namespace brood::maze {

inline constexpr std::int32_t player_lives = 3;

/// Something on its way from the centre of one cell to the next.
struct Walker {
  Cell cell;     // the one that it is entering
  Cell way{};    // zero while it stands
  Fixed left{};  // px to go

  [[nodiscard]] Vec2 position() const {
    return centre_of(cell) -
           Vec2{Fixed::from_raw(left.raw() * way.x), Fixed::from_raw(left.raw() * way.y)};
  }

  /// Moves on by `speed`. On reaching the centre, it carries on toward the cell that `next()`
  /// gives.
  template <class Next>
  void walk(Fixed speed, const Next& next) {
    left -= speed;
    if (left <= Fixed{}) {
      const Cell onward = next();
      way = onward - cell;
      cell = onward;
      left = way == Cell{} ? Fixed{} : left + Fixed::whole(cell_size);
    }
  }
};

struct Ghost {
  GhostPersonality personality;
  GhostMind mind;
  Walker walker;
  Random random;  // seeds each new mind
  Ticks out_at = 0;
};

struct Tally {
  std::int64_t agent_ticks = 0;
  std::int32_t lives_taken = 0;
  std::int32_t ghosts_eaten = 0;
  Ticks hunting = 0;
};

struct World {
  World(const Setup& setup, Parameters parameters, Seed seed);

  [[nodiscard]] bool over() const {
    return dots_left == 0 || tally.lives_taken == player_lives || tick >= time_limit;
  }

  /// It waits there for its release time, after any power has ended.
  void send_home(std::size_t ghost);
  void begin_life();

  const Board* board = nullptr;
  PlayerSkill skill;
  Ticks time_limit = 0;

  Ticks tick = 0;
  Tally tally;
  Walker player;
  PlayerMind player_mind;
  PowerUp power;
  std::array<Ghost, ghost_count> ghosts;
  Spots dots;  // pills among them
  std::int32_t dots_left = 0;
};

}  // namespace brood::maze
