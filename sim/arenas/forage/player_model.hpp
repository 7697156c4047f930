// The scripted prospector. It knows where the patches are, but not which bear energion.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sim/arena/arena.hpp"
#include "sim/arena/gunner.hpp"

namespace brood::forage {

struct PlayerSkill {
  GunnerSkill gunner;
  std::int32_t sight_radius = 0;
  Ticks patience = 0;
};

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(PlayerSkill, name)
inline constexpr auto player_traits = joined(gunner_traits, std::array{
    integer_trait(BROOD_FIELD(sight_radius), {24, 128, 4}, 64, 0, "px",
                  "How far off it notices energion and aliens"),
    integer_trait(BROOD_FIELD(patience), {0, 60, 2}, 10, 0, "ticks",
                  "How long it waits for more to grow before it moves on")});
#undef BROOD_FIELD
// clang-format on

std::vector<PlayerModel> player_models();

struct PlayerSenses {
  Vec2 way;                     // the next point toward the next patch of its round
  std::optional<Vec2> crystal;  // the nearest in sight
  std::optional<Contact> alien;
  bool loaded = false;
  Fixed shot_speed;
};

class PlayerMind {
 public:
  PlayerMind() = default;
  explicit PlayerMind(Random random) : gunner_(random) {}

  Input decide(const PlayerSkill& skill, const PlayerSenses& senses);

 private:
  Gunner gunner_;
  Ticks waiting_ = 0;
};

}  // namespace brood::forage
