#include "sim/arenas/dungeon/player_model.hpp"

namespace brood::dungeon {
namespace {

constexpr Ticks glance_time = 12;
constexpr Fixed fighting_distance = Fixed::whole(112);

}  // namespace

std::vector<PlayerModel> player_models() {
  // aim_error, aim_lead, reaction_time, dodge_chance, keep_away, patience, blast_distance
  return {{"novice", {15, 0, 10, 0, 0, 20, 96}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {4, 80, 3, 70, 56, 80, 48}}};
}

Input PlayerMind::decide(const PlayerSkill& skill, const PlayerSenses& senses) {
  Input input{.heading = senses.way, .aim = {}, .move = true};
  input.aim = input.heading;

  // It keeps looking for a while where it was hit from, or last saw a monster.
  if (senses.foe || senses.hit_from) {
    glance_ = senses.foe ? heading(senses.foe->offset) : *senses.hit_from;
    glancing_ = glance_time;
  }
  if (glancing_ > 0) {
    --glancing_;
    input.aim = glance_;
  } else {
    fought_ = 0;
  }

  if (gunner_.ready(skill.gunner, senses.foe.has_value())) {
    const Vec2 offset = senses.foe->offset;
    if (senses.loaded) {
      input.aim = gunner_.aim(skill.gunner, *senses.foe, senses.shot_speed);
      input.fire_loud = senses.shells > 0 && within(offset, Fixed::whole(skill.blast_distance));
      input.fire = !input.fire_loud;
    }
    if (within(offset, fighting_distance) && ++fought_ <= skill.patience) {
      input.heading = glance_ + half_turn;
      input.move = within(offset, Fixed::whole(skill.keep_away));
    }
  }

  if (const std::optional<Angle> aside = gunner_.dodge(skill.dodge_chance, senses.spit)) {
    input.heading = *aside;
    input.move = true;
  }
  return input;
}

}  // namespace brood::dungeon
