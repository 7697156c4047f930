// The dungeon's scripted player. It knows the level, but of the monsters only what it senses.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sim/arena/arena.hpp"
#include "sim/arena/gunner.hpp"

namespace brood::dungeon {

struct PlayerSkill {
  GunnerSkill gunner;
  std::int32_t dodge_chance = 0;
  std::int32_t keep_away = 0;
  Ticks patience = 0;
  std::int32_t blast_distance = 0;
};

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(PlayerSkill, name)
inline constexpr auto player_traits = joined(gunner_traits, std::array{
    dodge_trait(offsetof(PlayerSkill, dodge_chance), 30),
    integer_trait(BROOD_FIELD(keep_away), {0, 96, 4}, 36, 0, "px",
                  "It backs away from a monster nearer than this"),
    integer_trait(BROOD_FIELD(patience), {0, 200, 10}, 40, 0, "ticks",
                  "How long it stands and fights before it presses on"),
    integer_trait(BROOD_FIELD(blast_distance), {0, 96, 4}, 64, 0, "px",
                  "It spends a shell on a monster nearer than this")});
#undef BROOD_FIELD
// clang-format on

std::vector<PlayerModel> player_models();

struct PlayerSenses {
  Angle way;                      // onward through the level
  std::optional<Contact> foe;     // the nearest monster in sight
  std::optional<Contact> spit;    // one that it sees coming
  std::optional<Angle> hit_from;  // where a hit in the last tick came from
  std::int32_t shells = 0;
  bool loaded = false;
  Fixed shot_speed;
};

class PlayerMind {
 public:
  PlayerMind() = default;
  explicit PlayerMind(Random random) : gunner_(random) {}

  Input decide(const PlayerSkill& skill, const PlayerSenses& senses);

  /// Whether, sensing no foe, spit or hit, `decide` would only walk on and change nothing.
  [[nodiscard]] bool at_ease() const { return glancing_ == 0 && fought_ == 0 && gunner_.idle(); }
  [[nodiscard]] bool heeds_spits() const { return gunner_.heeds_shots(); }

 private:
  Gunner gunner_;
  Ticks fought_ = 0;
  Ticks glancing_ = 0;
  Angle glance_;
};

}  // namespace brood::dungeon
