// The part of a player model that notices, aims and dodges, the same in every arena with guns.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "brood/aim.hpp"
#include "brood/contact.hpp"
#include "brood/random.hpp"
#include "brood/ticks.hpp"
#include "brood/vision.hpp"
#include "sim/arena/arena.hpp"

namespace brood {

struct GunnerSkill {
  std::int32_t aim_error = 0;
  std::int32_t aim_lead = 0;
  Ticks reaction_time = 0;

  /// How much it makes of what it could foresee: nothing if it never leads a foe, and all from the
  /// regular's lead on.
  [[nodiscard]] constexpr std::int32_t use_of(std::int32_t foreseen) const {
    return foreseen * std::min(aim_lead, 50) / 50;
  }
};

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(GunnerSkill, name)
/// The first traits of a player whose struct begins with a GunnerSkill.
inline constexpr std::array gunner_traits{
    integer_trait(BROOD_FIELD(aim_error), {0, 30}, 9, 0, "degrees",
                  "How far to either side a shot may stray"),
    integer_trait(BROOD_FIELD(aim_lead), {0, 100, 5}, 50, 0, "%",
                  "How far ahead of a moving foe it aims"),
    integer_trait(BROOD_FIELD(reaction_time), {1, 18}, 6, 0, "ticks",
                  "How long it takes to act on a foe that comes into sight")};
#undef BROOD_FIELD
// clang-format on

constexpr Trait dodge_trait(std::size_t field, std::int32_t hand_set) {
  return integer_trait("dodge_chance", field, {0, 100, 5}, hand_set, 0, "%",
                       "The chance that it sidesteps a shot that it sees coming");
}

class Gunner {
 public:
  Gunner() = default;
  /// It is asked what to do once in every `interval` ticks.
  explicit Gunner(Random random, Ticks interval = 1) : random_(random), interval_(interval) {}

  /// Call each time. Returns whether the foe has been in sight long enough to act on. Alertness
  /// fades as slowly as it rose, so a foe that flickers past a pillar is not news each time.
  bool ready(const GunnerSkill& skill, bool foe_in_sight) {
    if (foe_in_sight) {
      alert_ += alert_ <= skill.reaction_time ? interval_ : 0;
    } else {
      alert_ -= alert_ > 0 ? interval_ : 0;
    }
    return foe_in_sight && alert_ > skill.reaction_time;
  }

  /// The better it has `foreseen` the foe's move, in per cent, the more fully it leads and the less
  /// it strays. It also foresees a foe that has held its course since the last shot.
  Angle aim(const GunnerSkill& skill, const Contact& foe, Fixed shot_speed,
            std::int32_t foreseen = 0) {
    const bool runs_straight = within(foe.velocity - last_velocity_, straight_enough);
    last_velocity_ = foe.velocity;
    const std::int32_t doubt =
        100 - skill.use_of(std::max(foreseen, runs_straight ? straight_foreseen : 0));
    return aim_ahead(foe.offset, foe.velocity, shot_speed,
                     100 - (100 - skill.aim_lead) * doubt / 100) +
           random_.spread(skill.aim_error * doubt / 100);
  }

  /// Call each time with the shot that it sees coming, if any. Gives the way to step aside.
  std::optional<Angle> dodge(std::int32_t chance, const std::optional<Contact>& shot) {
    if (busy_ > 0) {
      busy_ -= interval_;
    } else if (shot) {
      busy_ = dodge_time;
      dodging_ = random_.chance(chance);
      const Angle flight = heading(shot->velocity);
      const bool on_its_right = (heading(-shot->offset) - flight).raw() < half_turn.raw();
      aside_ = flight + (on_its_right ? quarter_turn : -quarter_turn);
    }
    return busy_ > 0 && dodging_ ? std::optional(aside_) : std::nullopt;
  }

  /// Whether, with no foe or shot in sight, `ready` and `dodge` would change nothing.
  [[nodiscard]] bool idle() const { return alert_ <= 0 && busy_ <= 0; }

  /// Whether the next `dodge` may read its shot.
  [[nodiscard]] bool heeds_shots() const { return busy_ <= 0; }

  /// Whether a shot is near and on a line that passes close by.
  static bool threatens(const Contact& shot) {
    constexpr Fixed notice_distance = Fixed::whole(64);
    constexpr Cone line_of_fire(notice_distance, 40);
    const std::int64_t receding = std::int64_t{shot.offset.x.raw()} * shot.velocity.x.raw() +
                                  std::int64_t{shot.offset.y.raw()} * shot.velocity.y.raw();
    return receding <= 0 && within(shot.offset, notice_distance) &&
           line_of_fire.holds(-shot.offset, heading(shot.velocity));
  }

 private:
  static constexpr Ticks dodge_time = 7;
  static constexpr std::int32_t straight_foreseen = 60;              // %
  static constexpr Fixed straight_enough = Fixed::thousandths(400);  // px/tick of change

  Random random_;
  Ticks interval_ = 1;
  Ticks alert_ = 0;
  Ticks busy_ = 0;
  Vec2 last_velocity_;  // of the foe at which it last shot
  Angle aside_;
  bool dodging_ = false;
};

}  // namespace brood
