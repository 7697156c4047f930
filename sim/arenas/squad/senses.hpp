// What each side can sense in the dark. Minds are given this and nothing more.
#pragma once

#include "sim/arenas/squad/world.hpp"

namespace brood::squad {

/// What is the same for every tank on one tick.
struct Situation {
  explicit Situation(const World& world);

  bool player_lit = false;
  std::int32_t player_power = 0;  // of its sound
  Vec2 middle;                    // of the squad
};

TankSenses sense(const World& world, const Situation& situation, std::int32_t number);
PlayerSenses sense_as_player(const World& world);

}  // namespace brood::squad
