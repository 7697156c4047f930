#include "sim/arenas/squad/player_model.hpp"

namespace brood::squad {
namespace {

constexpr Ticks sidestep_time = 7;
constexpr Ticks passing_time = 13;  // from noticing a shell until it has gone by

}  // namespace

std::vector<PlayerModel> player_models() {
  // aim_error, aim_lead, reaction_time, dodge_chance, habit, patience, keep_away
  return {{"novice", {15, 0, 11, 40, 95, 50, 0}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {4, 80, 3, 95, 70, 140, 80}}};
}

PlayerMind::PlayerMind(Random random) : random_(random) {
  gunner_ = Gunner(Random(random_.bits(), 0));
  favourite_ = random_.chance(50) ? quarter_turn : -quarter_turn;
}

Input PlayerMind::decide(const PlayerSkill& skill, const PlayerSenses& senses) {
  Input input{.heading = senses.way, .aim = senses.way, .move = true};
  if (gunner_.ready(skill.gunner, senses.foe.has_value())) {
    input.fire = senses.loaded;
    const Angle bearing = heading(senses.foe->offset);
    input.aim = input.fire ? gunner_.aim(skill.gunner, *senses.foe, senses.shot_speed) : bearing;
    // It gives ground for only so long, or harmless tanks could herd it into a corner.
    const bool crowded =
        fought_ < 2 * skill.patience && within(senses.foe->offset, Fixed::whole(skill.keep_away));
    if (crowded) {
      input.heading = senses.foe->offset == Vec2{} ? bearing : bearing + half_turn;
    }
    input.move = ++fought_ > skill.patience || crowded;
  } else if (fought_ > 0) {
    --fought_;
  }

  if (watching_ == 0 && senses.shell) {
    watching_ = passing_time;
    aside_.reset();
    if (random_.chance(skill.dodge_chance)) {
      aside_ = heading(senses.shell->velocity) +
               (random_.chance(skill.habit) ? favourite_ : -favourite_);
    }
  }
  if (watching_ > 0 && --watching_ > 0 && aside_) {
    input.heading = *aside_;
    input.move = passing_time - watching_ <= sidestep_time;
  }
  return input;
}

}  // namespace brood::squad
