#include "sim/arenas/squad/senses.hpp"

#include "brood/hearing.hpp"

namespace brood::squad {
namespace {

/// Anything this near is made out, lit or not and whichever way one faces.
constexpr Fixed close_by = Fixed::whole(24);
constexpr Fixed player_sight = Fixed::whole(160);
constexpr Ticks flash_time = 12;
constexpr std::int32_t idle_power = 15;
constexpr std::int32_t shot_power = 4 * full_power;

bool flashing(const World& world, const Vehicle& vehicle) {
  return world.tick - vehicle.fired_at <= flash_time;
}

bool is_lit(const World& world, const Vehicle& vehicle) {
  return flashing(world, vehicle) || world.field->lighting.shines_on(vehicle.body.position);
}

bool in_line(const World& world, Vec2 from, Vec2 to) {
  return world.terrain().sees(cell_of(from), cell_of(to));
}

}  // namespace

Situation::Situation(const World& world) {
  if (world.player.body.present()) {
    player_lit = is_lit(world, world.player);
    player_power = world.player.velocity == Vec2{} ? idle_power : full_power;
    player_power = flashing(world, world.player) ? shot_power : player_power;
  }
  detail::Centroid centroid;
#pragma GCC unroll 4
  for (const Tank& tank : world.tanks) {
    if (tank.body.present()) {
      centroid.add(tank.body.position);
    }
  }
  tanks = centroid.count();
  middle = centroid.place();
}

bool sees_player(const World& world, const Situation& situation, std::int32_t number) {
  const Tank& tank = world.tanks[number];
  if (!tank.in_line) {
    return false;
  }
  const Vec2 offset = world.player.body.position - tank.body.position;
  return within(offset, close_by)
             ? world.player.body.present()
             : situation.player_lit &&
                   world.sights[number == 0 ? leader : follower].holds(offset, tank.body.facing);
}

bool uneventful(const World& world, std::int32_t number) {
  const Tank& tank = world.tanks[number];
  return !tank.hit && !world.dodge &&
         (Clearance::ahead(tank.runs, tank.mind.course()) >=
              world.personality_of(number).look_ahead ||
          !tank.mind.heeds_obstacles());
}

TankSenses sense_routine(const World& world, const Situation& situation, std::int32_t number,
                         bool seen) {
  const Tank& tank = world.tanks[number];
  const TankPersonality& self = world.personality_of(number);
  const Vec2 here = tank.body.position;
  const Vec2 offset = world.player.body.position - here;
  TankSenses senses{.player = std::nullopt,
                    .dodge = std::nullopt,
                    .sound = std::nullopt,
                    .obstacle = std::nullopt,
                    .leader = std::nullopt,
                    .squad = situation.middle - here,
                    .hit = false,
                    .blocked = tank.blocked};
  if (seen) {
    senses.player.emplace(offset);
  }
  if (const Tank& first = world.tanks[0]; number > 0 && first.body.present()) {
    senses.leader.emplace(Leader{first.body.position - here, first.velocity,
                                 Angle::degrees(360 * number / (tank_count - 1))});
  }
  if (tank.mind.heeds_sound(self, senses.player, senses.leader.has_value())) {
    if (const std::optional<Angle> bearing = hear(offset, situation.player_power, self.hearing)) {
      senses.sound.emplace(*bearing);
    }
  }
  return senses;
}

TankSenses sense(const World& world, const Situation& situation, std::int32_t number) {
  const Tank& tank = world.tanks[number];
  const Terrain& terrain = world.terrain();
  TankSenses senses =
      sense_routine(world, situation, number, sees_player(world, situation, number));
  senses.hit = tank.hit;
  senses.dodge = senses.player ? world.dodge : std::nullopt;
  senses.obstacle =
      Pyramid(cell_of(tank.body.position), tank.mind.course(),
              world.personality_of(number).look_ahead)
          .obstacle([&](Cell cell) { return terrain.contains(cell) && terrain.open(cell); });
  return senses;
}

PlayerSenses sense_as_player(const World& world) {
  const Vec2 here = world.player.body.position;
  PlayerSenses senses{.way = heading(world.waypoint - here),
                      .foe = std::nullopt,
                      .shell = std::nullopt,
                      .loaded = world.player_loaded(),
                      .shot_speed = player_shot_speed};
  SquaredLength nearest = squared(player_sight);
#pragma GCC unroll 4
  for (const Tank& tank : world.tanks) {
    if (!tank.in_line || !tank.body.present()) {
      continue;
    }
    const Vec2 offset = tank.body.position - here;
    if (squared_length(offset) < nearest && (within(offset, close_by) || is_lit(world, tank))) {
      nearest = squared_length(offset);
      senses.foe = Contact{offset, tank.velocity};
    }
  }
  if (!world.player_mind.heeds_shells()) {
    return senses;
  }
  for (const Shell& shell : world.shells) {
    const Contact contact{shell.shot.position - here, shell.shot.velocity};
    if (Gunner::threatens(contact) && in_line(world, here, shell.shot.position)) {
      senses.shell = contact;
    }
  }
  return senses;
}

}  // namespace brood::squad
