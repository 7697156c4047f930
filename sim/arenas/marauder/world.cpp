#include "sim/arenas/marauder/world.hpp"

#include <algorithm>

#include "sim/arena/streams.hpp"

namespace brood::marauder {
namespace {

constexpr Ticks raid_time = 150;
constexpr std::int32_t freighter_purse = 50;  // credits beyond its stake

/// A freighter never fights or flees, and a corsair only fights.
std::array<MarauderPersonality, type_count> ship_builds(Parameters parameters) {
  const auto stock = personality_from<MarauderPersonality>(marauder_traits);
  MarauderPersonality player = stock;
  player.speed = Fixed::whole(3);
  player.toughness = 120;
  player.hold = 10;
  player.sight_radius = 144;
  MarauderPersonality hauler = stock;
  hauler.speed = Fixed::whole(2);
  hauler.hold = 12;
  hauler.toughness = stock.damage;  // one hand-set bullet, so that a trader can rob it
  hauler.weights[static_cast<std::size_t>(MarauderAction::flee)].bias = Fixed::whole(-4);
  hauler.weights[static_cast<std::size_t>(MarauderAction::pirate)].bias = Fixed::whole(-4);
  MarauderPersonality raider = stock;
  raider.speed = Fixed::thousandths(3000);
  raider.aim_lead = 100;
  raider.toughness = 240;
  raider.damage = 20;
  raider.weights[static_cast<std::size_t>(MarauderAction::pirate)].bias = Fixed::whole(4);
  return {personality_from<MarauderPersonality>(marauder_traits, parameters.enemies), player,
          raider, hauler};
}

ThingType ship_type(const MarauderPersonality& build, std::int32_t mass, Sprite sprite) {
  return {Fixed::whole(5), 10, mass, build.toughness, build.speed, static_cast<int>(sprite)};
}

/// Of a few drawn at random, the farthest from any ship of another flag, so that lying in wait for
/// new ships does not pay.
Cell safest_dock(const World& world, Captain& captain) {
  constexpr int tries = 6;
  const std::vector<Cell>& docks = world.system->docks;
  Cell best;
  SquaredLength widest = 0;
  for (int i = 0; i < tries; ++i) {
    const Cell dock = docks[captain.dock_random.below(static_cast<int>(docks.size()))];
    SquaredLength gap = UINT64_MAX;
    for (const Handle handle : world.flying) {
      const Thing& other = world.ships[handle].body;
      gap = other.type == captain.type
                ? gap
                : std::min(gap, squared_length(other.position - centre_of(dock)));
    }
    if (gap >= widest) {
      best = dock;
      widest = gap;
    }
  }
  return best;
}

}  // namespace

World::World(const Setup& prepared, Parameters parameters, Seed seed)
    : setup(&prepared),
      builds(ship_builds(parameters)),
      types{ship_type(builds[marauder], 2, Sprite::marauder),
            ship_type(builds[trader], 2, Sprite::trader),
            ship_type(builds[corsair], 2, Sprite::corsair),
            ship_type(builds[freighter], 3, Sprite::freighter)},
      skill(personality_from<PlayerSkill>(player_traits, parameters.player)),
      player_mind(player_stream(seed)) {
  Random random = world_stream(seed);
  system = &layout_for(seed, prepared.systems);
  for (std::size_t planet = 0; planet < system->planets.size(); ++planet) {
    crates[planet] = random.between(full_stock / 2, full_stock);
  }
  for (std::int32_t number = 0; number < captain_count; ++number) {
    Captain& captain = captains[number];
    captain.type = fleet[number];
    captain.dock_random = mind_stream(seed, number);
    captain.weapon_random = weapon_stream(seed, number);
    if (const std::int32_t raider = number - (captain_count - most_corsairs); raider < 0) {
      launch(number);
    } else if (raider < prepared.corsairs) {
      captain.launches_at = random.between(raid_pause / 3, raid_pause);
    }
  }
}

void World::launch(std::int32_t captain) {
  Captain& owner = captains[captain];
  const Cell dock = safest_dock(*this, owner);
  Ship ship;
  ship.captain = captain;
  if (owner.type == freighter) {
    ship.goods = builds[freighter].hold;
    ship.money += freighter_purse;
  }
  ship.leaves_at = owner.type == corsair ? tick + raid_time : INT32_MAX;
  const Cell cell = captain == player_number && tick == 0 ? system->start : dock;
  ship.body = {.position = centre_of(cell),
               .facing = owner.dock_random.angle(),
               .type = owner.type,
               .health = types[owner.type].toughness};
  ++owner.ships_bought;
  owner.launches_at = INT32_MAX;
  owner.ship = ships.add(ship).value();
  flying.push_back(owner.ship);
}

std::int32_t World::profit_of(std::int32_t captain) const {
  const Ship* const ship = ships.find(captains[captain].ship);
  const std::int32_t worth = ship != nullptr ? ship->money + ship->goods * crate_cost : 0;
  return worth - captains[captain].ships_bought * stake;
}

std::int32_t World::marauders_profit() const {
  std::int32_t total = 0;
  for (std::int32_t captain = 0; captain < marauder_count; ++captain) {
    total += profit_of(captain);
  }
  return total;
}

}  // namespace brood::marauder
