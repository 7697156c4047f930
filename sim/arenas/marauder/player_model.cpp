#include "sim/arenas/marauder/player_model.hpp"

namespace brood::marauder {
namespace {

constexpr Fixed docked = Fixed::whole(7);

}  // namespace

std::vector<PlayerModel> player_models() {
  // aim_error, aim_lead, reaction_time, dodge_chance, price_sense
  return {{"novice", {16, 0, 12, 0, 32}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {3, 90, 2, 60, 12}}};
}

std::size_t PlayerMind::choose_planet(const PlayerSkill& skill, Trade trade,
                                      std::span<const Quote> quotes) {
  std::size_t best = 0;
  std::int32_t best_appeal = INT32_MIN;
  for (std::size_t planet = 0; planet < quotes.size(); ++planet) {
    const std::int32_t appeal = quotes[planet].crates * skill.price_sense - quotes[planet].distance;
    if (quotes[planet].trade == trade && appeal > best_appeal) {
      best = planet;
      best_appeal = appeal;
    }
  }
  return best;
}

Input PlayerMind::decide(const PlayerSkill& skill, const PlayerSenses& senses) {
  Input input{.heading = heading(senses.way), .aim = {}, .move = !within(senses.way, docked)};
  if (gunner_.ready(skill.gunner, senses.foe.has_value()) && senses.loaded) {
    input.aim = gunner_.aim(skill.gunner, *senses.foe, senses.shot_speed);
    input.fire = true;
  }
  // The warier it is of shots, the wider a berth it gives a known pirate.
  if (senses.foe && within(senses.foe->offset, Fixed::whole(2 * skill.dodge_chance))) {
    input.heading = heading(-senses.foe->offset);
    input.move = true;
  }
  if (const std::optional<Angle> aside = gunner_.dodge(skill.dodge_chance, senses.bullet)) {
    input.heading = *aside;
    input.move = true;
  }
  last_ = input;
  return input;
}

}  // namespace brood::marauder
