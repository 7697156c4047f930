// A failed assertion of libstdc++, which some systems turn on, would call into the C++ library.
#undef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_NO_ASSERTIONS

#include <utility>

#include "brood/alien_mind.hpp"
#include "brood/ghost_mind.hpp"
#include "brood/marauder_mind.hpp"
#include "brood/monster_mind.hpp"
#include "brood/speeder_mind.hpp"
#include "brood/tank_mind.hpp"
#include "paced.hpp"

namespace brood::c_api {
namespace {

struct Events {
  std::optional<Angle> from;
  std::optional<Dodge> dodge;
  bool hit = false;
  bool blocked = false;

  void add(std::optional<Angle> new_from, bool new_hit, bool new_blocked) {
    from = new_from ? new_from : from;
    hit = hit || new_hit;
    blocked = blocked || new_blocked;
  }
};

struct Squaddie {
  FollowerPersonality personality;
  bool leads = false;
};

using Monster = Paced<MonsterPersonality, MonsterMind, Events>;
using Marauder = Paced<MarauderPersonality, MarauderMind, Events>;
using Tank = Paced<Squaddie, TankMind, Events>;
using Alien = Paced<AlienPersonality, AlienMind, Events>;
using Speeder = Paced<SpeederPersonality, SpeederMind, Events>;
using Ghost = Paced<GhostPersonality, GhostMind, Events>;

Cell cell_from(brood_cell cell) { return {cell.x, cell.y}; }

}  // namespace

extern "C" {

bool brood_monster_start(brood_mind* mind, const brood_monster* self, brood_tier tier,
                         brood_birth birth) {
  return start<Monster>(
      mind, personality_at<MonsterPersonality>(self),
      MonsterMind(static_cast<MindTier>(tier), Angle::from_raw(birth.facing), random_of(birth)),
      birth);
}

brood_decision brood_monster_decide(brood_mind* mind, const brood_monster_senses* senses) {
  auto& [self, own, pace, pending] = state_in<Monster>(mind);
  pending.add(angle_of(senses->hit_from), false, senses->blocked);
  if (pace.time_to_think()) {
    const Events events = std::exchange(pending, {});
    const MonsterDecision decision =
        own.decide(self, {senses->player.sensed, vec_of(senses->player.offset),
                          pace.per_thought(senses->player.velocity), senses->player_health,
                          offset_of(senses->print), events.from, events.blocked, senses->health,
                          pace.per_thought(senses->shot_speed)});
    pace.decided(decision.step, decision.facing, decision.attack, own.tactic());
  }
  return pace.decision();
}

void brood_monster_reward(brood_mind* mind, int32_t state, int32_t earned) {
  if (state >= 0 && state < static_cast<int32_t>(Tactic::choose)) {
    state_in<Monster>(mind).mind.reward(static_cast<Tactic>(state), earned);
  }
}

bool brood_marauder_start(brood_mind* mind, const brood_marauder* self, brood_birth birth) {
  return start<Marauder>(mind, personality_at<MarauderPersonality>(self), MarauderMind(), birth);
}

brood_decision brood_marauder_decide(brood_mind* mind, const brood_marauder_senses* senses) {
  auto& [self, own, pace, pending] = state_in<Marauder>(mind);
  if (pace.time_to_think()) {
    const MarauderDecision decision =
        own.decide(self, {{vec_of(senses->to_buy), senses->buy_distance},
                          {vec_of(senses->to_sell), senses->sell_distance},
                          pace.contact_of(senses->ship),
                          pace.contact_of(senses->bullet),
                          senses->goods,
                          senses->money,
                          pace.per_thought(senses->shot_speed),
                          senses->loaded});
    pace.decided(decision.step, heading(decision.step), decision.fire, own.action());
  }
  return pace.decision();
}

bool brood_tank_start(brood_mind* mind, const brood_tank* self, brood_birth birth) {
  return start<Tank>(mind, Squaddie{{personality_at<TankPersonality>(self)}, true},
                     TankMind(Angle::from_raw(birth.facing), random_of(birth)), birth);
}

bool brood_follower_start(brood_mind* mind, const brood_follower* self, brood_birth birth) {
  return start<Tank>(mind, Squaddie{personality_at<FollowerPersonality>(self)},
                     TankMind(Angle::from_raw(birth.facing), random_of(birth)), birth);
}

brood_decision brood_tank_decide(brood_mind* mind, const brood_tank_senses* senses) {
  auto& [self, own, pace, pending] = state_in<Tank>(mind);
  pending.add({}, senses->hit, senses->blocked);
  if (senses->dodge >= 1 && senses->dodge <= 3) {
    pending.dodge = static_cast<Dodge>(senses->dodge - 1);
  }
  if (pace.time_to_think()) {
    const Events events = std::exchange(pending, {});
    TankSenses known{offset_of(senses->player), events.dodge, angle_of(senses->sound), {}, {},
                     vec_of(senses->squad),     events.hit,   events.blocked};
    if (senses->obstacle_distance > 0) {
      known.obstacle = {senses->obstacle_distance, senses->obstacle_left, senses->obstacle_right};
    }
    if (const std::optional<Contact> leader = pace.contact_of(senses->leader)) {
      known.leader = {leader->offset, leader->velocity, Angle::from_raw(senses->post)};
    }
    const TankDecision decision =
        self.leads ? own.decide(self.personality.tank, known) : own.decide(self.personality, known);
    pace.decided(decision.step, decision.facing, decision.fire, own.task());
  }
  return pace.decision();
}

bool brood_alien_start(brood_mind* mind, const brood_alien* self, const brood_mind* mother,
                       brood_birth birth) {
  AlienMind::Memory memory;
  if (mother != nullptr) {
    brood_mind copy = *mother;
    memory = state_in<Alien>(&copy).mind.memory();
  }
  return start<Alien>(mind, personality_at<AlienPersonality>(self),
                      AlienMind(random_of(birth), memory), birth);
}

brood_decision brood_alien_decide(brood_mind* mind, const brood_alien_senses* senses) {
  auto& [self, own, pace, pending] = state_in<Alien>(mind);
  pending.add(angle_of(senses->shot_from), senses->fatal, senses->blocked);
  if (pace.time_to_think()) {
    const Events events = std::exchange(pending, {});
    const Bounds world{{}, vec_of(senses->world_size)};
    const Vec2 position = vec_of(senses->position);
    const Vec2 step = own.decide(
        self, {world, world.contains(position) ? position : Vec2{}, offset_of(senses->food),
               events.from, senses->energy, events.hit, events.blocked});
    pace.decided(step, heading(step), own.bites() ? std::optional(Angle{}) : std::nullopt,
                 own.life().state());
  }
  return pace.decision();
}

bool brood_speeder_start(brood_mind* mind, const brood_speeder* self, brood_birth birth) {
  return start<Speeder>(mind, personality_at<SpeederPersonality>(self), SpeederMind(), birth);
}

brood_decision brood_speeder_decide(brood_mind* mind, brood_vec position, const int16_t* heights,
                                    int32_t count) {
  auto& [self, own, pace, pending] = state_in<Speeder>(mind);
  if (pace.time_to_think()) {
    const Vec2 step =
        own.decide(self, vec_of(position), {{heights, static_cast<std::size_t>(count)}});
    pace.decided(step, heading(own.ahead()), std::nullopt, self.method);
  }
  return pace.decision();
}

bool brood_ghost_start(brood_mind* mind, const brood_ghost* self, brood_cell home,
                       brood_birth birth) {
  const auto personality = personality_at<GhostPersonality>(self);
  return start<Ghost>(mind, personality, GhostMind(personality, cell_from(home), random_of(birth)),
                      birth);
}

brood_decision brood_ghost_decide(brood_mind* mind, const brood_ghost_senses* senses) {
  Ghost& ghost = state_in<Ghost>(mind);
  const Cell here = cell_from(senses->cell);
  GhostSenses known{here,
                    std::nullopt,
                    cell_from(senses->player_way),
                    {},
                    {{}, Vec2::whole(senses->maze_size.x, senses->maze_size.y) * cell_size}};
  if (senses->sees_player) {
    known.player = cell_from(senses->player);
  }
  known.power.start(ghost.pace.thoughts_in(senses->power_left));
  const Cell way = ghost.mind.decide(ghost.self, known, [&](Cell cell) {
    bool open = false;
    for (std::size_t side = 0; side < four_sides.size(); ++side) {
      open = open || (senses->open[side] && cell == here + four_sides[side]);
    }
    return open;
  }) - here;
  const Vec2 step = Vec2::whole(way.x, way.y) * ghost.mind.speed(ghost.self);
  ghost.pace.decided(step, heading(step), std::nullopt, ghost.mind.mood());
  return ghost.pace.decision();
}

}  // extern "C"
}  // namespace brood::c_api
