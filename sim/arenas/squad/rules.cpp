#include <algorithm>

#include "sim/arenas/squad/game.hpp"
#include "sim/arenas/squad/senses.hpp"

namespace brood::squad {
namespace {

constexpr std::int32_t shell_damage = 10;
constexpr std::int32_t player_shot_damage = 15;
constexpr Fixed shell_speed = Fixed::whole(5);
constexpr Ticks shell_life = 38;
constexpr Ticks arming_time = 8;  // until which a shell only glances off
constexpr Ticks player_shot_life = 20;
constexpr Ticks wreck_time = 90;
constexpr Fixed least_dodge = Fixed::whole(6);  // px to one side

/// Returns false if a wall stopped it.
bool drive(const World& world, Vehicle& vehicle, Vec2 step) {
  if (vehicle.in_the_open) {
    vehicle.body.position += step;
    vehicle.velocity = step;
    return true;
  }
  const Vec2 before = vehicle.body.position;
  const bool free = world.terrain().move(vehicle.body.position, step, hull.radius);
  vehicle.velocity = vehicle.body.position - before;
  return free;
}

template <class Personality, class Observer>
void act_on(World& world, const Personality& self, const TankSenses& senses, std::int32_t number,
            Observer& observer) {
  Tank& tank = world.tanks[number];
  const Side last_side = tank.mind.side();
  const TankDecision decision = tank.mind.decide(self, senses);
  observer.decided(number, [&] { return thought_of(world, number, senses); });
  if (decision.fire) {
    const Vec2 line = senses.player.value_or(Vec2{});
    const Ticks flight = (length_along(line, heading(line)) / shell_speed).rounded();
    world.shells.push_back(
        {Shot::fired(tank.body.position, *decision.fire, shell_speed, shell_life), line,
         world.player.body.position, world.tick + flight});
    tank.fired_at = world.tick;
    ++world.tally.shots;
  }
  tank.body.facing = tank.mind.facing();
  tank.blocked = !drive(world, tank, decision.step);
  tank.hit = false;
  world.tally.in_sight += senses.player ? 1 : 0;
  if (number > 0 && tank.mind.task() == TankTask::formation) {
    ++world.tally.in_formation;
  }
  if (tank.mind.side() != last_side) [[unlikely]] {
    ++world.tally.dithers;
  }
  if (tank.blocked) [[unlikely]] {
    ++world.tally.stuck;
  }
}

template <class Observer>
[[gnu::noinline, gnu::flatten]] void play_eventful(World& world, Situation situation,
                                                   std::int32_t number, Observer& observer) {
  const TankSenses senses = sense(world, situation, number);
  if (number == 0) {
    act_on(world, world.leading, senses, number, observer);
  } else {
    act_on(world, world.following, senses, number, observer);
  }
}

/// Each case has its own call, so that the compiler leaves out of it what cannot happen there.
template <std::int32_t Number, class Personality, class Observer>
void play_tank(World& world, const Personality& self, const Situation& situation,
               Observer& observer) {
  if (!world.tanks[Number].body.present()) {
    if (world.tick == world.tanks[Number].returns_at) {
      world.deploy(Number);
    }
  } else if (!uneventful(world, Number)) [[unlikely]] {
    play_eventful(world, situation, Number, observer);
  } else if (sees_player(world, situation, Number)) {
    act_on(world, self, sense_routine(world, situation, Number, true), Number, observer);
  } else {
    act_on(world, self, sense_routine(world, situation, Number, false), Number, observer);
  }
}

template <class Observer>
void play_player(World& world, const Input& input, Observer& observer) {
  Vehicle& player = world.player;
  ++world.tally.agent_ticks;
  player.body.facing = input.aim;
  if (input.fire && world.player_loaded()) {
    world.player_shots.push_back(
        Shot::fired(player.body.position, input.aim, player_shot_speed, player_shot_life));
    player.fired_at = world.tick;
  }
  drive(world, player, input.move ? toward(input.heading, player_speed) : Vec2{});
  if (cell_of(player.body.position) == world.field->beacons[world.beacon].cell()) {
    observer.happened(EventKind::pickup, player.body.position);
    world.make_for(world.beacon + 1);
    ++world.tally.beacons;
  }
}

bool touches(const Shot& shot, const Vehicle& vehicle) {
  return vehicle.body.present() && shot.strikes(vehicle.body, hull);
}

/// Returns whether the shot struck it.
template <class Observer>
bool strike(const World& world, const Shot& shot, Vehicle& vehicle, Observer& observer) {
  if (!touches(shot, vehicle)) {
    return false;
  }
  vehicle.body.hurt(vehicle.body.type == commander ? shell_damage : player_shot_damage);
  vehicle.returns_at = world.tick + wreck_time;
  observer.happened(vehicle.body.present() ? EventKind::hit : EventKind::death,
                    vehicle.body.position);
  return true;
}

/// How the player has moved across the line on which a shell was meant.
Dodge dodge_of(const World& world, const Shell& shell) {
  const Fixed aside =
      length_along(world.player.body.position - shell.player, heading(shell.line) + quarter_turn);
  if (abs(aside) < least_dodge) {
    return Dodge::none;
  }
  return aside > Fixed{} ? Dodge::right : Dodge::left;
}

template <class Observer>
void fly_shots(World& world, Observer& observer) {
  world.dodge.reset();
  world.shells.remove_if([&](Shell& shell) {
    if (!shell.shot.fly(world.terrain(), observer)) {
      return true;
    }
    if (shell_life - shell.shot.life <= arming_time && touches(shell.shot, world.player)) {
      observer.happened(EventKind::spark, shell.shot.position);
      return true;
    }
    const bool struck = strike(world, shell.shot, world.player, observer);
    if (world.tick == shell.due || (struck && world.tick < shell.due)) {
      world.dodge = dodge_of(world, shell);
    }
    world.tally.hits += struck ? 1 : 0;
    world.tally.player_deaths += struck && !world.player.body.present() ? 1 : 0;
    return struck;
  });
  world.player_shots.remove_if([&](Shot& shot) {
    return !shot.fly(world.terrain(), observer) ||
           std::any_of(world.tanks.begin(), world.tanks.end(), [&](Tank& tank) {
             const bool struck = strike(world, shot, tank, observer);
             tank.hit = tank.hit || struck;
             world.tally.tanks_lost += struck && !tank.body.present() ? 1 : 0;
             return struck;
           });
  });
}

/// A push is no longer than a hull's radius, so from a cell in the open it cannot reach a wall.
void push(const World& world, Vehicle& vehicle, Vec2 step) {
  static_assert(hull.radius * 2 < Fixed::whole(cell_size));
  if (vehicle.in_the_open && detail::in_same_cell(vehicle.body.position, vehicle.entered)) {
    vehicle.body.position += step;
  } else {
    world.terrain().move(vehicle.body.position, step, hull.radius);
  }
}

void jostle_everyone(World& world) {
  const auto part = [&](Vehicle& a, Vehicle& b) {
    if (detail::are_near(a.body.position, b.body.position, hull.radius * 2) && a.body.present() &&
        b.body.present()) [[unlikely]] {
      if (const auto pushes = collide(b.body.position - a.body.position, hull, hull)) {
        push(world, a, pushes->first);
        push(world, b, pushes->second);
      }
    }
  };
#pragma GCC unroll 4
  for (std::int32_t number = 0; number < tank_count; ++number) {
#pragma GCC unroll 4
    for (std::int32_t other = 0; other < number; ++other) {
      part(world.tanks[other], world.tanks[number]);
    }
    part(world.player, world.tanks[number]);
  }
}

/// The player comes back at the beacon farthest from the squad, and makes for the next.
void restore_player(World& world, Vec2 squad) {
  const std::vector<Site>& beacons = world.field->beacons;
  const auto farthest =
      std::max_element(beacons.begin(), beacons.end(), [&](const Site& a, const Site& b) {
        return squared_length(a.centre() - squad) < squared_length(b.centre() - squad);
      });
  world.player.body = {.position = farthest->centre(),
                       .facing = {},
                       .type = commander,
                       .health = world.types[commander].toughness};
  world.make_for(farthest - beacons.begin() + 1);
}

}  // namespace

Input model_input(World& world) {
  return world.player_mind.decide(world.skill, sense_as_player(world));
}

template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer) {
  const Situation situation(world);
  world.tally.agent_ticks += situation.tanks;
  static_assert(tank_count == 4);
  play_tank<0>(world, world.leading, situation, observer);
  play_tank<1>(world, world.following, situation, observer);
  play_tank<2>(world, world.following, situation, observer);
  play_tank<3>(world, world.following, situation, observer);
  if (world.player.body.present()) {
    play_player(world, input, observer);
  } else if (world.tick == world.player.returns_at) {
    restore_player(world, situation.middle);
  }
  jostle_everyone(world);
  fly_shots(world, observer);
  world.survey();
  ++world.tick;
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, TickRecorder&);

}  // namespace brood::squad
