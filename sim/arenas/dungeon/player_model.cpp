#include "sim/arenas/dungeon/player_model.hpp"

#include <algorithm>
#include <numeric>

namespace brood::dungeon {
namespace {

constexpr Ticks glance_time = 12;
constexpr Fixed fighting_distance = Fixed::whole(112);
/// To line up a shot at a monster that it cannot foresee at all.
constexpr Ticks lining_time = 6;
constexpr Ticks hiding_time = 24;
/// After its `patience` and this much more, with no progress, it presses on whatever comes at it.
constexpr Ticks longest_stall = 54;
/// On each tick, the drift moves this part of the way to the foe's velocity.
constexpr Fixed drift_rate = Fixed::thousandths(150);

}  // namespace

std::vector<PlayerModel> player_models() {
  // aim_error, aim_lead, reaction_time, dodge_chance, keep_away, patience, blast_distance
  return {{"novice", {15, 15, 10, 0, 0, 20, 96}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {4, 80, 3, 70, 56, 80, 48}}};
}

void Habits::saw(Stance stance) {
  if (stance.tactic == Tactic::retreat || stance.tactic == Tactic::choose) {
    return;
  }
  ++ticks_[static_cast<std::size_t>(stance.kind)][static_cast<std::size_t>(stance.tactic)];
}

std::int32_t Habits::foreseen(Stance stance) const {
  constexpr Ticks first_impression = 12;
  constexpr std::int32_t least = 33;
  constexpr std::int32_t most = 80;
  const auto& seen = ticks_[static_cast<std::size_t>(stance.kind)];
  const std::int32_t share = 100 * seen[static_cast<std::size_t>(stance.tactic)] /
                             std::accumulate(seen.begin(), seen.end(), first_impression);
  return stance.tactic == Tactic::retreat
             ? 100
             : (std::clamp(share, least, most) - least) * 100 / (most - least);
}

// It aims by the foe's drift, so that a quick shake from side to side does not fool it.
void PlayerMind::shoot(const PlayerSkill& skill, const PlayerSenses& senses, Vec2 foe,
                       Input& input) {
  const std::int32_t foreseen = habits_.foreseen(senses.foe_stance);
  if (++lining_up_ * 100 > lining_time * (100 - skill.gunner.use_of(foreseen))) {
    lining_up_ = 0;
    input.aim = gunner_.aim(skill.gunner, {foe, drift_}, senses.shot_speed, foreseen);
    input.fire_loud = senses.shells > 0 && within(foe, Fixed::whole(skill.blast_distance));
    input.fire = !input.fire_loud;
  }
}

void PlayerMind::hide(const PlayerSkill& skill, const PlayerSenses& senses, Input& input) {
  if (senses.cover && hiding_ == 0 && random_.chance(skill.dodge_chance)) {
    cover_ = *senses.cover;
    hiding_ = hiding_time;
  }
  if (hiding_ > 0) {
    --hiding_;
    input.heading = heading(cover_ - senses.position);
    input.move = !within(cover_ - senses.position, Fixed::whole(3));
  }
}

Input PlayerMind::decide(const PlayerSkill& skill, const PlayerSenses& senses) {
  Input input{.heading = senses.way, .aim = {}, .move = true};
  input.aim = input.heading;

  if (senses.foe) {
    habits_.saw(senses.foe_stance);
    drift_ += (senses.foe->velocity - drift_) * drift_rate;
  }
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
      shoot(skill, senses, offset, input);
    }
    if (within(offset, fighting_distance) && ++fought_ <= skill.patience) {
      input.heading = glance_ + half_turn;
      input.move = within(offset, Fixed::whole(skill.keep_away));
    }
  }
  hide(skill, senses, input);

  const std::int32_t warned =
      senses.spit ? skill.gunner.use_of(habits_.foreseen(senses.spit_stance)) : 0;
  if (const std::optional<Angle> aside = gunner_.dodge(
          skill.dodge_chance + (100 - skill.dodge_chance) * warned / 100, senses.spit)) {
    input.heading = *aside;
    input.move = true;
  }
  // Otherwise a monster round a corner could make it step back for ever.
  if (senses.stalled > skill.patience + longest_stall) {
    input.heading = senses.way;
    input.move = true;
  }
  return input;
}

}  // namespace brood::dungeon
