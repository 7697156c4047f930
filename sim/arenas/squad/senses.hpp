// What each side can sense in the dark. Minds are given this and nothing more.
#pragma once

#include "sim/arenas/squad/world.hpp"

namespace brood::squad {

/// What is the same for every tank on one tick.
struct Situation {
  explicit Situation(const World& world);

  bool player_lit = false;
  std::int32_t player_power = 0;  // of its sound
  std::int64_t tanks = 0;         // that are not wrecks
  Vec2 middle;                    // of the squad
};

TankSenses sense(const World& world, const Situation& situation, std::int32_t number);

bool sees_player(const World& world, const Situation& situation, std::int32_t number);
/// Whether a tank has no hit, dodge or obstacle to heed. Then `sense_routine` will do for `sense`.
bool uneventful(const World& world, std::int32_t number);
TankSenses sense_routine(const World& world, const Situation& situation, std::int32_t number,
                         bool seen);

PlayerSenses sense_as_player(const World& world);

}  // namespace brood::squad
