// The scripted tank commander. It knows the field, sees only what is lit, and dodges by habit.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sim/arena/arena.hpp"
#include "sim/arena/gunner.hpp"

namespace brood::squad {

struct PlayerSkill {
  GunnerSkill gunner;
  std::int32_t dodge_chance = 0;
  std::int32_t habit = 0;
  Ticks patience = 0;
  std::int32_t keep_away = 0;
};

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(PlayerSkill, name)
inline constexpr auto player_traits = joined(gunner_traits, std::array{
    dodge_trait(offsetof(PlayerSkill, dodge_chance), 75),
    integer_trait(BROOD_FIELD(habit), {50, 100, 5}, 85, 0, "%",
                  "The share of its dodges that go to its favourite side"),
    integer_trait(BROOD_FIELD(patience), {0, 200, 10}, 90, 0, "ticks",
                  "How long it stands and fights before it presses on"),
    integer_trait(BROOD_FIELD(keep_away), {0, 96, 4}, 64, 0, "px",
                  "It backs away from a tank nearer than this, for twice its patience")});
#undef BROOD_FIELD
// clang-format on

std::vector<PlayerModel> player_models();

struct PlayerSenses {
  Angle way;                     // to its next beacon
  std::optional<Contact> foe;    // the nearest tank that it sees
  std::optional<Contact> shell;  // one that it sees coming
  bool loaded = false;
  Fixed shot_speed;
};

class PlayerMind {
 public:
  PlayerMind() = default;
  /// Its favourite side comes from the seed, so no personality can know it beforehand.
  explicit PlayerMind(Random random);

  Input decide(const PlayerSkill& skill, const PlayerSenses& senses);

  /// Whether the next `decide` may read `shell`.
  [[nodiscard]] bool heeds_shells() const { return watching_ == 0; }

 private:
  Gunner gunner_;
  Random random_;
  Angle favourite_;  // from a shell's flight
  Ticks fought_ = 0;
  Ticks watching_ = 0;  // a shell go by
  std::optional<Angle> aside_;
};

}  // namespace brood::squad
