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
  return flashing(world, vehicle) || lit(vehicle.body.position, world.field->lamps);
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
  BoundedList<Vec2, tank_count> positions;
  for (const Tank& tank : world.tanks) {
    if (tank.body.present()) {
      positions.push_back(tank.body.position);
    }
  }
  middle = positions.size() > 0 ? centroid({positions.begin(), positions.end()}) : Vec2{};
}

TankSenses sense(const World& world, const Situation& situation, std::int32_t number) {
  const Tank& tank = world.tanks[number];
  const TankPersonality& self = world.personality_of(tank);
  const Vec2 here = tank.body.position;
  const Vec2 offset = world.player.body.position - here;
  TankSenses senses;
  senses.squad = situation.middle - here;
  senses.hit = tank.hit;
  senses.blocked = tank.blocked;
  const bool noticed =
      (situation.player_lit && world.sights[tank.body.type].holds(offset, tank.body.facing)) ||
      (within(offset, close_by) && world.player.body.present());
  if (noticed && in_line(world, here, world.player.body.position)) {
    senses.player = offset;
    senses.dodge = world.dodge;
  }
  senses.sound = hear(offset, situation.player_power, self.hearing);
  senses.obstacle =
      Pyramid(cell_of(here), tank.mind.course(), self.look_ahead).obstacle([&](Cell cell) {
        return world.terrain().contains(cell) && world.terrain().open(cell);
      });
  if (const Tank& first = world.tanks[0]; number > 0 && first.body.present()) {
    senses.leader = Leader{first.body.position - here, first.velocity,
                           Angle::degrees(360 * number / (tank_count - 1))};
  }
  return senses;
}

PlayerSenses sense_as_player(const World& world) {
  const Vec2 here = world.player.body.position;
  PlayerSenses senses;
  senses.way = heading(world.field->beacons[world.beacon].route.next(cell_of(here)) - here);
  senses.loaded = world.player_loaded();
  senses.shot_speed = player_shot_speed;
  SquaredLength nearest = squared(player_sight);
  for (const Tank& tank : world.tanks) {
    const Vec2 offset = tank.body.position - here;
    if (tank.body.present() && squared_length(offset) < nearest &&
        in_line(world, here, tank.body.position) &&
        (within(offset, close_by) || is_lit(world, tank))) {
      nearest = squared_length(offset);
      senses.foe = Contact{offset, tank.velocity};
    }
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
