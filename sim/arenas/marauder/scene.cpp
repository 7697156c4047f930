#include "sim/arenas/marauder/game.hpp"
#include "sim/arenas/marauder/senses.hpp"

namespace brood::marauder {
namespace {

enum class Noticed : std::uint8_t { ship, bullet, mine, market, prey };

/// A place in the legend's kinds, for each `Type`.
constexpr std::array kinds{1, player_kind, 2, 3};

/// A pirate keeps its eye on its prey between thoughts.
Thought thought_now(const World& world, const Ship& ship, const TickRecorder& recorder) {
  if (ship.mind.weights() == ActionWeights{}) {
    return {};  // it is new, and the recorder has its captain's last ship
  }
  Thought thought = recorder.thought_of(ship.captain);
  const std::optional<Contact> prey = sense_quarry(world, ship);
  if (ship.mind.action() == MarauderAction::pirate && prey) {
    thought.attends = point_of(ship.body.position + prey->offset);
    thought.note(Noticed::prey, ship.body.position + prey->offset);
  }
  return thought;
}

Figure figure_of(const World& world, const Ship& ship, const TickRecorder& recorder) {
  const ThingType& type = world.types[ship.body.type];
  const bool has_mind = ship.captain != player_number;
  return {.sprite = static_cast<Sprite>(type.sprite),
          .at = point_of(ship.body.position),
          .facing = ship.velocity == Vec2{} ? ship.body.facing : heading(ship.velocity),
          .id = ship.captain,
          .kind = kinds.at(ship.body.type),
          .state = has_mind ? static_cast<std::int32_t>(ship.mind.action()) : -1,
          .health = ship.body.health * 100 / type.toughness,
          .sight_radius = ship.body.type == marauder ? world.build_of(ship).sight_radius : 0,
          .field_of_view = 360,
          .thought = thought_now(world, ship, recorder)};
}

/// The camera follows the first marauder that is flying.
Point focus_of(const World& world) {
  for (const Captain& captain : world.captains) {
    if (const Ship* const ship = world.ships.find(captain.ship)) {
      return point_of(ship->body.position);
    }
  }
  return point_of(centre_of(world.system->start));
}

}  // namespace

Legend legend() {
  const std::vector<std::string> actions{"buy", "sell", "pirate", "flee"};
  return {Backdrop::space,
          actions,
          {"player $", "marauders $", "kills"},
          {"player", "marauder", "corsair", "freighter"},
          {{Sense::sight, "a ship"},
           {Sense::sight, "a bullet"},
           {Sense::purpose, "a mine"},
           {Sense::purpose, "a market"},
           {Sense::purpose, "its prey"}},
          {{"Weights: the largest wins", actions, 100, 100},
           {"Inputs: 1 is far, full or rich",
            {"to buy", "to sell", "to bullet", "to ship", "goods", "money"},
            100,
            100}}};
}

Thought thought_of(const World& world, const Ship& ship, const MarauderSenses& senses) {
  Thought thought;
  if (senses.ship) {
    thought.note(Noticed::ship, ship.body.position + senses.ship->offset);
  }
  if (senses.bullet) {
    thought.note(Noticed::bullet, ship.body.position + senses.bullet->offset);
  }
  const MarauderAction action = ship.mind.action();
  if (action != MarauderAction::flee && (action != MarauderAction::pirate || !senses.ship)) {
    const bool buying = action == MarauderAction::buy;
    thought.note(buying ? Noticed::mine : Noticed::market,
                 centre_of(world.system->planets[ship.planets[buying ? 0 : 1]].route.goal()));
  }
  for (const Fixed weight : ship.mind.weights()) {
    thought.readings.push_back((weight * 100).rounded());
  }
  for (const Fixed input : MarauderMind::inputs(world.build_of(ship), senses).row()) {
    thought.readings.push_back((input * 100).rounded());
  }
  return thought;
}

Scene scene_of(const World& world, const TickRecorder& recorder) {
  Scene scene;
  scene.focus = focus_of(world);
  for (const Planet& planet : world.system->planets) {
    scene.figures.push_back({.sprite = planet.trade == Trade::buy ? Sprite::mine : Sprite::market,
                             .at = point_of(centre_of(planet.route.goal()))});
  }
  world.ships.each(
      [&](Handle, const Ship& ship) { scene.figures.push_back(figure_of(world, ship, recorder)); });
  for (const Bullet& bullet : world.bullets) {
    scene.figures.push_back(bullet.shot.figure(Sprite::bullet));
  }
  scene.events = recorder.events;
  scene.gauges = {world.profit_of(player_number), world.marauders_profit() / marauder_count,
                  world.tally.kills};
  return scene;
}

}  // namespace brood::marauder
