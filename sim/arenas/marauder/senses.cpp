#include "sim/arenas/marauder/senses.hpp"

#include <algorithm>

namespace brood::marauder {
namespace {

constexpr std::int32_t worth_a_visit = 4;  // crates
constexpr Ticks chart_time = 18;           // between the player's looks at the chart

bool sees(const World& world, const Ship& ship, Vec2 offset, Cell cell) {
  return within(offset, Fixed::whole(world.build_of(ship).sight_radius)) &&
         world.terrain().sees(ship.cell(), cell);
}

std::optional<Contact> contact_with(const World& world, const Ship& ship, const Ship* other) {
  if (other == nullptr || other->runs_dark()) {
    return std::nullopt;
  }
  const Vec2 offset = other->body.position - ship.body.position;
  return sees(world, ship, offset, other->cell()) ? std::optional(Contact{offset, other->velocity})
                                                  : std::nullopt;
}

/// Under another flag. Of ships equally near, the one further left.
template <class Wanted>
Handle nearest_ship(const World& world, const Ship& ship, const Wanted& wanted) {
  Handle found;
  SquaredLength nearest = squared(Fixed::whole(world.build_of(ship).sight_radius)) + 1;
  for (const Handle handle : world.flying) {
    const Ship& other = world.ships[handle];
    if (other.body.type != ship.body.type && !other.runs_dark() && wanted(other)) {
      const SquaredLength distance = squared_length(other.body.position - ship.body.position);
      if (distance < nearest && world.terrain().sees(ship.cell(), other.cell())) {
        nearest = distance;
        found = handle;
      }
    }
  }
  return found;
}

template <class Wanted>
std::optional<Contact> nearest_bullet(const World& world, const Ship& ship, const Wanted& wanted) {
  std::optional<Contact> found;
  for (const Bullet& bullet : world.bullets) {
    const Contact contact{bullet.shot.position - ship.body.position, bullet.shot.velocity};
    if (bullet.flag != ship.body.type &&
        (!found || squared_length(contact.offset) < squared_length(found->offset)) &&
        sees(world, ship, contact.offset, cell_of(bullet.shot.position)) && wanted(contact)) {
      found = contact;
    }
  }
  return found;
}

std::size_t& planet_for(Ship& ship, Trade trade) {
  return ship.planets[static_cast<std::size_t>(trade)];
}

/// The nearest of each trade. Those with little to offer come after all others, unless the ship is
/// already there.
void choose_planets(const World& world, Ship& ship) {
  std::array<std::int32_t, 2> fewest{INT32_MAX, INT32_MAX};
  std::size_t number = 0;
  for (const Planet& planet : world.system->planets) {
    std::int32_t steps = planet.route.steps(ship.cell());
    steps += world.crates[number] < (steps <= 1 ? 1 : worth_a_visit) ? UINT16_MAX : 0;
    const auto trade = static_cast<std::size_t>(planet.trade);
    ship.planets[trade] = steps < fewest[trade] ? number : ship.planets[trade];
    fewest[trade] = std::min(steps, fewest[trade]);
    ++number;
  }
}

Course course_to(const World& world, const Ship& ship, std::size_t planet) {
  const Route& route = world.system->planets[planet].route;
  return {route.next(ship.cell()) - ship.body.position, route.steps(ship.cell()) * cell_size};
}

void consult_chart(const World& world, Ship& ship) {
  if (ship.goods == 0) {
    ship.errand = Trade::buy;
  } else if (ship.goods == world.build_of(ship).hold || ship.money < crate_cost) {
    ship.errand = Trade::sell;
  }
  std::size_t& chosen = planet_for(ship, ship.errand);
  if (world.tick % chart_time == 0 || world.system->planets[chosen].trade != ship.errand) {
    BoundedList<Quote, most_planets> quotes;
    for (const Planet& planet : world.system->planets) {
      quotes.push_back(
          {planet.trade, planet.route.steps(ship.cell()) * cell_size, world.crates[quotes.size()]});
    }
    chosen = PlayerMind::choose_planet(world.skill, ship.errand, {quotes.begin(), quotes.end()});
  }
}

}  // namespace

std::optional<Contact> sense_quarry(const World& world, const Ship& ship) {
  return contact_with(world, ship, world.ships.find(ship.quarry));
}

MarauderSenses sense(const World& world, Ship& ship) {
  MarauderSenses senses;
  const bool thinking = ship.mind.about_to_think();
  if (thinking) {
    choose_planets(world, ship);
    ship.quarry = nearest_ship(world, ship, [](const Ship&) { return true; });
    senses.bullet = nearest_bullet(world, ship, [](const Contact&) { return true; });
    senses.goods = ship.goods;
    senses.money = ship.money;
  }
  const MarauderAction action = ship.mind.action();
  if (thinking || action == MarauderAction::buy) {
    senses.buy = course_to(world, ship, planet_for(ship, Trade::buy));
  }
  if (thinking || action == MarauderAction::pirate) {
    senses.ship = sense_quarry(world, ship);
  }
  if (thinking || (action != MarauderAction::buy && !senses.ship)) {
    senses.sell = course_to(world, ship, planet_for(ship, Trade::sell));
  }
  senses.shot_speed = bullet_speed;
  senses.loaded = world.tick >= ship.loaded_at;
  return senses;
}

PlayerSenses sense_as_player(const World& world, Ship& ship) {
  consult_chart(world, ship);
  const Handle foe = nearest_ship(
      world, ship, [&](const Ship& other) { return world.tick < other.hostile_until; });
  return {.foe = contact_with(world, ship, world.ships.find(foe)),
          .bullet = nearest_bullet(world, ship, Gunner::threatens),
          .way = course_to(world, ship, planet_for(ship, ship.errand)).next,
          .loaded = world.tick >= ship.loaded_at,
          .shot_speed = bullet_speed};
}

}  // namespace brood::marauder
