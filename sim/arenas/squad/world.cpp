#include "sim/arenas/squad/world.hpp"

#include "sim/arena/streams.hpp"

namespace brood::squad {
namespace {

ThingType tank_type(std::int32_t toughness, Fixed speed) {
  return {hull.radius, hull.height, hull.mass, toughness, speed, hull.sprite};
}

Cone sight_of(const TankPersonality& tank) {
  return {Fixed::whole(tank.sight_radius), tank.field_of_view};
}

}  // namespace

World::World(const Setup& prepared, Parameters parameters, Seed seed)
    : setup(&prepared),
      field(&layout_for(seed, prepared.fields)),
      leading(parameters.next_enemy<TankPersonality>(tank_traits)),
      following(parameters.next_enemy<FollowerPersonality>(follower_traits)),
      skill(personality_from<PlayerSkill>(player_traits, parameters.player)),
      types{tank_type(leading.toughness, leading.speed),
            tank_type(following.tank.toughness, following.tank.speed),
            tank_type(100, player_speed)},
      sights{sight_of(leading), sight_of(following.tank)},
      player_mind(player_stream(seed)) {
  player.body = {.position = centre_of(field->start),
                 .facing = {},
                 .type = commander,
                 .health = types[commander].toughness};
  Random random = world_stream(seed);
  beacon = random.below(static_cast<std::int32_t>(field->beacons.size()));
  for (std::int32_t number = 0; number < tank_count; ++number) {
    const Angle course = random.angle();
    tanks[number].mind = TankMind(course, mind_stream(seed, number));
    tanks[number].depot_random = weapon_stream(seed, number);
    deploy(number);
  }
  survey();
}

void World::survey() {
  const auto changed_cell = [this](Vehicle& vehicle) {
    if (detail::in_same_cell(vehicle.body.position, vehicle.entered)) [[likely]] {
      return false;
    }
    vehicle.entered = vehicle.body.position;
    const Vec2 centre = centre_of(cell_of(vehicle.entered));
    const auto corner_is_clear = [&](int x, int y) {
      return terrain().fits(centre + Vec2::whole(x, y), hull.radius);
    };
    vehicle.in_the_open = corner_is_clear(-8, -8) && corner_is_clear(8, -8) &&
                          corner_is_clear(-8, 8) && corner_is_clear(8, 8);
    return true;
  };
  const auto line_up = [this](Tank& tank) {
    tank.in_line = terrain().sees(cell_of(tank.body.position), cell_of(player.body.position));
  };
  if (changed_cell(player)) {
    waypoint = field->beacons[beacon].route.next(cell_of(player.body.position));
    for (Tank& tank : tanks) {
      line_up(tank);
    }
  }
#pragma GCC unroll 4
  for (Tank& tank : tanks) {
    if (changed_cell(tank)) {
      line_up(tank);
      tank.runs = setup->clearance.around(terrain(), cell_of(tank.body.position));
    }
  }
}

void World::deploy(std::int32_t number) {
  Tank& tank = tanks[number];
  const Type type = number == 0 ? leader : follower;
  const Cell cell =
      field->depot[tank.depot_random.below(static_cast<std::int32_t>(field->depot.size()))];
  tank.body = {.position = centre_of(cell),
               .facing = tank.mind.course(),
               .type = type,
               .health = types[type].toughness};
  tank.velocity = {};
  tank.hit = false;
}

}  // namespace brood::squad
