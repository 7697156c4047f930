#include "sim/arenas/forage/player_model.hpp"

namespace brood::forage {

std::vector<PlayerModel> player_models() {
  // aim_error, aim_lead, reaction_time, sight_radius, patience
  return {{"novice", {18, 0, 12, 36, 0}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {4, 80, 3, 96, 20}}};
}

Input PlayerMind::decide(const PlayerSkill& skill, const PlayerSenses& senses) {
  waiting_ = senses.crystal ? skill.patience : waiting_ - (waiting_ > 0 ? 1 : 0);
  Input input{.heading = heading(senses.crystal.value_or(senses.way)),
              .aim = {},
              .move = senses.crystal || waiting_ == 0};
  input.aim = input.heading;
  if (gunner_.ready(skill.gunner, senses.alien.has_value()) && senses.loaded) {
    input.aim = gunner_.aim(skill.gunner, *senses.alien, senses.shot_speed);
    input.fire = true;
  }
  return input;
}

}  // namespace brood::forage
