#include "sim/arenas/squad/player_model.hpp"

namespace brood::squad {
namespace {

constexpr Ticks sidestep_time = 7;
constexpr Ticks passing_time = 13;  // from noticing a shell until it has gone by

}  // namespace

std::vector<PlayerModel> player_models() {
  // aim_error, aim_lead, reaction_time, dodge_chance, habit, patience
  return {{"novice", {15, 0, 11, 40, 95, 50}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {4, 80, 3, 95, 70, 140}}};
}

PlayerMind::PlayerMind(Random random) : gunner_(Random(random.bits(), 0)), random_(random) {
  favourite_ = random_.chance(50) ? quarter_turn : -quarter_turn;
}

Input PlayerMind::decide(const PlayerSkill& skill, const PlayerSenses& senses) {
  Input input{.heading = senses.way, .aim = senses.way, .move = true};
  if (gunner_.ready(skill.gunner, senses.foe.has_value())) {
    input.fire = senses.loaded;
    input.aim = input.fire ? gunner_.aim(skill.gunner, *senses.foe, senses.shot_speed)
                           : heading(senses.foe->offset);
    input.move = ++fought_ > skill.patience;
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
