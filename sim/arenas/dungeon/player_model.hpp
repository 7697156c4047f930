// The dungeon's scripted player. It knows the level, but of the monsters only what it senses.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "brood/monster_mind.hpp"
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

/// What a monster's posture gives away: its kind, and the tactic that it is in.
struct Stance {
  MindTier kind = MindTier::reflex;
  Tactic tactic = Tactic::choose;
};

/// How long the player has seen each kind of monster in each tactic in which it can strike.
class Habits {
 public:
  void saw(Stance stance);
  /// In per cent: 0 for a tactic that has had a third of its kind's time or less, and 100 from four
  /// fifths on. A retreat is always foreseen.
  [[nodiscard]] std::int32_t foreseen(Stance stance) const;

 private:
  std::array<std::array<Ticks, 5>, 3> ticks_{};
};

struct PlayerSenses {
  Vec2 position;
  Angle way;                      // onward through the level
  std::optional<Contact> foe;     // the monster in sight that it would shoot
  std::optional<Contact> spit;    // one that it sees coming
  std::optional<Angle> hit_from;  // where a hit in the last tick came from
  Stance foe_stance = {};
  Stance spit_stance = {};         // of the monster as it spat
  std::optional<Vec2> cover = {};  // a near place that the foe cannot see, if it has just been hit
  std::int32_t shells = 0;
  bool loaded = false;
  Fixed shot_speed;
  Ticks stalled = 0;  // since it last got farther along its way
};

class PlayerMind {
 public:
  PlayerMind() = default;
  explicit PlayerMind(Random random) : random_(random) {
    gunner_ = Gunner(Random(random_.bits(), 0));
  }

  Input decide(const PlayerSkill& skill, const PlayerSenses& senses);

  /// Whether it wards off a bite, as it does as often as it has foreseen one. A bat is too small
  /// for that.
  bool parries(const PlayerSkill& skill, Stance biter) {
    return biter.kind != MindTier::reflex &&
           random_.chance(skill.gunner.use_of(habits_.foreseen(biter)));
  }

  /// Whether, sensing no foe, spit or hit, `decide` would only walk on and change nothing.
  [[nodiscard]] bool at_ease() const {
    return glancing_ == 0 && fought_ == 0 && hiding_ == 0 && gunner_.idle();
  }
  [[nodiscard]] bool heeds_spits() const { return gunner_.heeds_shots(); }

 private:
  void shoot(const PlayerSkill& skill, const PlayerSenses& senses, Vec2 foe, Input& input);
  /// Once it is hit, it may break the line of sight for a while.
  void hide(const PlayerSkill& skill, const PlayerSenses& senses, Input& input);

  Gunner gunner_;
  Random random_;
  Habits habits_;
  Vec2 drift_;  // the recent velocity of its foes
  Vec2 cover_;
  Ticks lining_up_ = 0;
  Ticks hiding_ = 0;
  Ticks fought_ = 0;
  Ticks glancing_ = 0;
  Angle glance_;
};

}  // namespace brood::dungeon
