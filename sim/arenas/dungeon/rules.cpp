#include <algorithm>

#include "sim/arena/crowd.hpp"
#include "sim/arena/observer.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/arenas/dungeon/senses.hpp"

namespace brood::dungeon {
namespace {

constexpr std::int32_t bolt_damage = 20;
constexpr Ticks bolt_life = 18;
constexpr Ticks bolt_reload = 6;
constexpr Ticks pellet_life = 11;
constexpr Ticks blast_reload = 12;
constexpr Angle pellet_spread = Angle::degrees(7);
constexpr std::int32_t shells_in_a_box = 4;
constexpr Fixed reloading_speed = Fixed::thousandths(1560);
constexpr std::int32_t bite_factor = 2;  // times the damage of a spit
constexpr Ticks spit_life = 24;
constexpr std::int32_t spit_spread = 4;  // degrees
constexpr Ticks healing_delay = 27;      // from a monster's last wound
constexpr Ticks healing_time = 4;        // for each point of health

template <class Observer>
void fire_weapons(World& world, const Input& input, Observer& observer) {
  Player& player = world.player;
  const Vec2 from = player.body.position;
  if (player.reload > 0) {
    --player.reload;
  } else if (input.fire_loud && player.shells > 0) {
    --player.shells;
    player.reload = blast_reload;
    for (const Angle side : {-pellet_spread, Angle{}, pellet_spread}) {
      world.bolts.push_back(Shot::fired(from, input.aim + side, bolt_speed, pellet_life));
    }
    world.noise.drop(player.cell, world.tick, world.terrain().open_test());
    world.noise_fades = world.tick + world.tracker().noise_memory;
    world.noise_version = ++world.print_version;
    observer.happened(EventKind::noise, from);
  } else if (input.fire) {
    player.reload = bolt_reload;
    world.bolts.push_back(Shot::fired(from, input.aim, bolt_speed, bolt_life));
  }
}

void move_player(World& world, const Input& input) {
  Player& player = world.player;
  const Vec2 before = player.body.position;
  player.body.facing = input.aim;
  if (input.move) {
    const Vec2 step = player.reload > 0 ? toward(input.heading, reloading_speed)
                                        : toward(input.heading, player_speed);
    world.terrain().move(player.body.position, step, Fixed::whole(player_radius));
  }
  player.velocity = player.body.position - before;
}

template <class Observer>
void hurt_player(World& world, Monster& attacker, Tactic tactic, Angle from, std::int32_t damage,
                 Observer& observer) {
  Player& player = world.player;
  attacker.mind.reward(tactic, player.body.hurt(damage));
  player.hit_from = from;
  ++world.tally.hits;
  observer.happened(player.body.present() ? EventKind::hit : EventKind::death,
                    player.body.position);
}

template <class Observer>
void attack(World& world, std::int32_t number, Vec2 offset, Angle aim, Observer& observer) {
  Monster& monster = world.monsters[number];
  ++world.tally.attacks;
  if (!within(offset, MonsterMind::bite_reach)) {
    const Angle astray = aim + monster.weapon_random.spread(spit_spread);
    world.spits.push_back({Shot::fired(monster.body.position, astray, spit_speed, spit_life),
                           number, monster.mind.tactic()});
  } else if (world.model_tick == world.tick &&
             world.player_mind.parries(world.skill, {monster.mind.tier(), monster.mind.tactic()})) {
    observer.happened(EventKind::spark, world.player.body.position);
  } else {
    hurt_player(world, monster, monster.mind.tactic(), aim + half_turn,
                bite_factor * world.breed_of(monster).personality.damage, observer);
  }
}

void move_monster(const World& world, Monster& monster, Vec2 step) {
  Thing& body = monster.body;
  body.facing = monster.mind.facing();
  if (step == Vec2{}) {
    monster.blocked = false;
    monster.velocity = {};
    return;
  }
  const Vec2 before = body.position;
  monster.blocked = !world.terrain().move(body.position, step, monster.radius);
  monster.velocity = body.position - before;
}

template <class Observer>
void play_monster(World& world, std::int32_t number, Observer& observer) {
  Monster& monster = world.monsters[number];
  const MonsterPersonality& self = world.breed_of(monster).personality;
  const auto go = [&](Vec2 step, const MonsterSenses& senses) {
    observer.decided(number, [&] { return thought_of(world, monster, senses); });
    ++world.tally.activity_ticks[static_cast<std::size_t>(monster.mind.activity())];
    move_monster(world, monster, step);
  };
  if (sees_player(world, monster)) {
    const MonsterSenses senses = sense_player(world, monster);
    const MonsterDecision decision = monster.mind.decide(self, senses);
    if (decision.attack) {
      attack(world, number, senses.player, *decision.attack, observer);
    }
    monster.hit_from.reset();
    go(decision.step, senses);
  } else if (finds_print(world, monster) || monster.hit_from) {
    const MonsterSenses senses = sense_traces(monster);
    monster.hit_from.reset();
    go(monster.mind.decide(self, senses).step, senses);
  } else {
    go(monster.mind.roam(self, monster.blocked), {});
  }
}

void heal_monsters(World& world) {
  for (const std::int32_t number : world.active) {
    Monster& monster = world.monsters[number];
    if (monster.wounds > 0 && world.tick - monster.last_hit >= healing_delay) [[unlikely]] {
      --monster.wounds;
      ++monster.body.health;
    }
  }
}

void jostle_everyone(World& world) {
  const auto body_of = [&](std::int32_t number) -> Thing& { return world.monsters[number].body; };
  jostle_crowd(world.active, body_of, world.types, world.terrain());
  for (const std::int32_t number : world.active) {
    Monster& monster = world.monsters[number];
    jostle(world.player.body, monster.body, world.types, world.terrain());
    if (!detail::in_same_cell(monster.body.position, monster.entered)) [[unlikely]] {
      const Cell cell = cell_of(monster.body.position);
      monster.entered = monster.body.position;
      monster.cell = cell;
      monster.in_line = world.terrain().sees(cell, world.player.cell);
      monster.print_version = 0;
      world.sectors.place(number, world.setup->rooms.at(cell));
    }
  }
}

template <class Observer>
void hurt_monster(World& world, std::int32_t number, Angle from, Observer& observer) {
  Monster& monster = world.monsters[number];
  const std::int32_t taken = monster.body.hurt(bolt_damage);
  world.tally.damage_taken += taken;
  monster.wounds += taken;
  monster.mind.reward(monster.mind.tactic(), -taken);
  monster.hit_from = from;
  monster.last_hit = world.tick;
  observer.happened(monster.body.present() ? EventKind::hit : EventKind::death,
                    monster.body.position);
  if (!monster.body.present()) {
    ++world.tally.kills;
    world.sectors.place(number, no_sector);
    world.active.remove_if([number](std::int32_t other) { return other == number; });
  }
}

template <class Observer>
void fly_shots(World& world, Observer& observer) {
  world.bolts.remove_if([&](Shot& bolt) {
    if (!bolt.fly(world.terrain(), observer)) {
      return true;
    }
    for (const std::int32_t number : world.active) {
      const Thing& body = world.monsters[number].body;
      if (bolt.strikes(body, world.type_of(body))) [[unlikely]] {
        hurt_monster(world, number, bolt.origin(), observer);
        return true;
      }
    }
    return false;
  });
  world.spits.remove_if([&](Spit& spit) {
    if (!spit.shot.fly(world.terrain(), observer)) {
      return true;
    }
    if (!spit.shot.strikes(world.player.body, world.types[hero])) {
      return false;
    }
    hurt_player(world, world.monsters[spit.monster], spit.tactic, spit.shot.origin(),
                world.breed_of(world.monsters[spit.monster]).personality.damage, observer);
    return true;
  });
}

template <class Observer>
void gather(World& world, Observer& observer) {
  Player& player = world.player;
  for (Thing& pickup : world.pickups) {
    if (cell_of(pickup.position) == player.cell && pickup.pick_up()) {
      if (pickup.type == gem) {
        --world.gems_left;
        ++world.tally.gems;
      } else {
        player.shells += shells_in_a_box;
      }
      observer.happened(EventKind::pickup, pickup.position);
    }
  }
  while (player.leg < world.pickups.size() && !world.pickups[player.leg].present()) {
    ++player.leg;
    player.fewest_steps = INT32_MAX;
  }
}

template <class Observer>
void enter_cell(World& world, Cell cell, Observer& observer) {
  const Rooms& rooms = world.setup->rooms;
  if (rooms.at(cell) != rooms.at(world.player.cell)) {
    world.raise_alarm(rooms.at(cell));
  }
  world.player.cell = cell;
  for (const std::int32_t number : world.active) {
    world.monsters[number].in_line = world.terrain().sees(world.monsters[number].cell, cell);
  }
  world.footprints.tread(cell);
  ++world.print_version;
  gather(world, observer);
  world.find_way();
}

Ending judge(const World& world) {
  if (!world.player.body.present()) {
    return Ending::slain;
  }
  if (world.gems_left == 0 && world.player.cell == world.encounter->exit) {
    return Ending::escaped;
  }
  return world.tick >= world.encounter->time_limit ? Ending::out_of_time : Ending::none;
}

}  // namespace

Input model_input(World& world) {
  world.model_tick = world.tick;
  const Player& player = world.player;
  const Monster* const foe = chosen_foe(world);
  if (foe == nullptr && world.player_mind.at_ease() && world.spits.empty() && !player.hit_from) {
    return {.heading = player.way, .aim = player.way, .move = true};
  }
  return world.player_mind.decide(world.skill, sense_as_player(world, foe));
}

template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer) {
  world.tally.agent_ticks += 1 + static_cast<std::int64_t>(world.active.size());
  if (world.tick == world.noise_fades) [[unlikely]] {
    world.noise_version = ++world.print_version;
  }

  // Monsters sense the player where the last tick left it, and each then moves at once.
  world.player.hit_from.reset();
  for (const std::int32_t number : world.active) {
    play_monster(world, number, observer);
  }
  fire_weapons(world, input, observer);
  move_player(world, input);
  jostle_everyone(world);
  if (const Cell cell = cell_of(world.player.body.position); cell != world.player.cell)
      [[unlikely]] {
    enter_cell(world, cell, observer);
  }
  fly_shots(world, observer);
  if (++world.tick % healing_time == 0) {
    heal_monsters(world);
  }
  world.ending = judge(world);
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, TickRecorder&);

}  // namespace brood::dungeon
