#include <algorithm>

#include "sim/arena/crowd.hpp"
#include "sim/arena/observer.hpp"
#include "sim/arenas/marauder/game.hpp"
#include "sim/arenas/marauder/senses.hpp"

namespace brood::marauder {
namespace {

constexpr Ticks reload_time = 9;
constexpr Ticks bullet_life = 19;
constexpr std::int32_t bullet_spread = 3;  // degrees
constexpr Ticks hostile_time = 108;        // after a shot, for which the player treats it as a foe
constexpr Ticks launch_delay = 72;
constexpr Ticks freighter_delay = 200;
constexpr std::int32_t repairs = 4;                    // hull, with each crate traded
constexpr std::int32_t flight_speed = 130;             // %
constexpr Ticks restock_time = 7;                      // for each crate
constexpr Ticks trade_time = MarauderMind::helm_time;  // for each crate
constexpr Fixed trade_reach = Fixed::whole(18);
constexpr std::int32_t lowest_price = 20;  // credits; a market adds one for each two crates wanted

void fire(World& world, Handle handle, Ship& ship, Angle aim) {
  if (world.tick >= ship.loaded_at) {
    ship.loaded_at = world.tick + reload_time;
    ship.hostile_until = world.tick + hostile_time;
    const Angle astray = aim + world.captains[ship.captain].weapon_random.spread(bullet_spread);
    world.bullets.push_back({Shot::fired(ship.body.position, astray, bullet_speed, bullet_life),
                             handle, ship.body.type, world.build_of(ship).damage});
  }
}

void move(World& world, Ship& ship, Vec2 step) {
  const Vec2 before = ship.body.position;
  world.terrain().move(ship.body.position, step, world.types[ship.body.type].radius);
  ship.velocity = ship.body.position - before;
}

/// Buys or sells one crate, if the ship is at the planet and both sides can.
template <class Observer>
void trade(World& world, Ship& ship, std::size_t number, Observer& observer) {
  const Planet& planet = world.system->planets[number];
  std::int32_t& crates = world.crates[number];
  if (!detail::in_box(centre_of(planet.route.goal()) - ship.body.position, trade_reach) ||
      crates == 0) {
    return;
  }
  if (planet.trade == Trade::buy) {
    if (ship.goods == world.build_of(ship).hold || ship.money < crate_cost) {
      return;
    }
    ++ship.goods;
    ship.money -= crate_cost;
  } else {
    if (ship.goods == 0) {
      return;
    }
    const std::int32_t price = lowest_price + crates / 2;
    --ship.goods;
    ship.money += price;
    world.tally.sales += ship.body.type == marauder ? price - crate_cost : 0;
  }
  --crates;
  ship.body.health = std::min(ship.body.health + repairs, world.types[ship.body.type].toughness);
  observer.happened(EventKind::trade, ship.body.position);
}

template <class Observer>
void play_player(World& world, Handle handle, Ship& ship, const Input& input, Observer& observer) {
  if (input.fire) {
    fire(world, handle, ship, input.aim);
  }
  move(world, ship, input.move ? toward(input.heading, world.build_of(ship).speed) : Vec2{});
  if (world.tick % trade_time == 0) {
    for (std::size_t planet = 0; planet < world.system->planets.size(); ++planet) {
      trade(world, ship, planet, observer);
    }
  }
}

template <class Observer>
Vec2 steer(World& world, Handle handle, Ship& ship, Observer& observer) {
  const bool thinking = ship.mind.about_to_think();
  const MarauderSenses senses = sense(world, ship);
  const MarauderDecision decision = ship.mind.decide(world.build_of(ship), senses);
  if (thinking) {
    observer.decided(ship.captain, [&] { return thought_of(world, ship, senses); });
  }
  const auto action = static_cast<std::size_t>(ship.mind.action());
  if (thinking && ship.body.type == marauder) {
    observer.chose([&] {
      const auto row = MarauderMind::inputs(world.build_of(ship), senses).row();
      return Lesson{{row.begin(), row.end()}, action};
    });
  }
  world.tally.action_ticks[action] += ship.body.type == marauder ? MarauderMind::helm_time : 0;
  if (decision.fire) {
    fire(world, handle, ship, *decision.fire);
  }
  if (action < ship.planets.size()) {
    trade(world, ship, ship.planets[action], observer);
  }
  return decision.step;
}

/// From the loss of a ship, or the end of its raid, to its captain's next.
Ticks absence_of(Type type) {
  constexpr std::array<Ticks, type_count> absences{launch_delay, launch_delay, raid_pause,
                                                   freighter_delay};
  return absences[type];
}

void withdraw(World& world, Handle ship) {
  Captain& captain = world.captains[world.ships[ship].captain];
  captain.launches_at = world.tick + absence_of(captain.type);
  world.flying.remove_if([ship](Handle handle) { return handle == ship; });
  world.ships.remove(ship);
}

/// The victor takes the money beyond the stake, and the goods that it has room for. A dead one
/// takes nothing.
void plunder(World& world, Handle victor, Handle victim, const Ship& wreck) {
  if (Ship* const ship = world.ships.find(victor)) {
    const std::int32_t goods = std::min(wreck.goods, world.build_of(*ship).hold - ship->goods);
    ship->goods += goods;
    const std::int32_t money = std::max(wreck.money - stake, 0);
    ship->money += money;
    if (ship->body.type == marauder) {
      world.tally.loot += money + goods * crate_cost;
      ++world.tally.kills;
    }
  }
  withdraw(world, victim);
}

template <class Observer>
bool strike(World& world, const Bullet& bullet, Observer& observer) {
  for (const Handle handle : world.flying) {
    Ship& ship = world.ships[handle];
    if (bullet.shot.strikes(ship.body, world.types[ship.body.type]) &&
        ship.body.type != bullet.flag) {
      ship.body.hurt(bullet.damage);
      observer.happened(ship.body.present() ? EventKind::hit : EventKind::death,
                        ship.body.position);
      if (!ship.body.present()) {
        plunder(world, bullet.owner, handle, ship);
      }
      return true;
    }
  }
  return false;
}

void restock_and_relaunch(World& world) {
  if (world.tick % restock_time == 0) {
    for (std::size_t planet = 0; planet < world.system->planets.size(); ++planet) {
      world.crates[planet] = std::min(world.crates[planet] + 1, full_stock);
    }
  }
  if (world.tick % MarauderMind::helm_time == 0) {
    for (std::int32_t captain = 0; captain < captain_count; ++captain) {
      if (world.captains[captain].launches_at <= world.tick) {
        world.launch(captain);
      } else if (const Ship* const ship = world.ships.find(world.captains[captain].ship);
                 ship != nullptr && ship->leaves_at <= world.tick) {
        withdraw(world, world.captains[captain].ship);
      }
    }
  }
}

}  // namespace

// It turns the helm as often as the other ships do.
Input model_input(World& world) {
  if (world.tick % MarauderMind::helm_time != 0) {
    return world.player_mind.coast();
  }
  Ship* const ship = world.ships.find(world.captains[player_number].ship);
  return ship == nullptr ? Input{}
                         : world.player_mind.decide(world.skill, sense_as_player(world, *ship));
}

template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer) {
  world.tally.agent_ticks += static_cast<std::int64_t>(world.flying.size());
  for (const Handle handle : world.flying) {
    Ship& ship = world.ships[handle];
    if (ship.captain == player_number) {
      play_player(world, handle, ship, input, observer);
    } else {
      const Vec2 step =
          ship.mind.about_to_steer() ? steer(world, handle, ship, observer) : ship.mind.coast();
      move(world, ship, ship.runs_dark() ? step * Fixed::whole(1).percent(flight_speed) : step);
    }
  }
  const auto body_of = [&](Handle handle) -> Thing& { return world.ships[handle].body; };
  if (world.tick % MarauderMind::helm_time == 0) {
    jostle_crowd(world.flying, body_of, world.types, world.terrain());
  }
  world.bullets.remove_if([&](Bullet& bullet) {
    return !bullet.shot.fly(world.terrain(), observer) || strike(world, bullet, observer);
  });
  ++world.tick;
  restock_and_relaunch(world);
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, TickRecorder&);

}  // namespace brood::marauder
