#include "sim/arenas/marauder/game.hpp"

namespace brood::marauder {
namespace {

Figure figure_of(const World& world, const Ship& ship, const Notebook& notebook) {
  const ThingType& type = world.types[ship.body.type];
  const bool has_mind = ship.captain != player_number;
  return {.sprite = static_cast<Sprite>(type.sprite),
          .at = point_of(ship.body.position),
          .facing = ship.velocity == Vec2{} ? ship.body.facing : heading(ship.velocity),
          .id = ship.captain,
          .state = has_mind ? static_cast<std::int32_t>(ship.mind.action()) : -1,
          .health = ship.body.health * 100 / type.toughness,
          .sight_radius = ship.body.type == marauder ? world.build_of(ship).sight_radius : 0,
          .field_of_view = 360,
          .thought = notebook.thought_of(ship.captain)};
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
  return {Backdrop::space, {"buy", "sell", "pirate", "flee"}, {"player", "marauders", "kills"}};
}

Scene scene_of(const World& world, const Notebook& notebook) {
  Scene scene;
  scene.focus = focus_of(world);
  for (const Planet& planet : world.system->planets) {
    scene.figures.push_back({.sprite = planet.trade == Trade::buy ? Sprite::mine : Sprite::market,
                             .at = point_of(centre_of(planet.route.goal()))});
  }
  world.ships.each(
      [&](Handle, const Ship& ship) { scene.figures.push_back(figure_of(world, ship, notebook)); });
  for (const Bullet& bullet : world.bullets) {
    scene.figures.push_back(bullet.shot.figure(Sprite::bullet));
  }
  scene.events = notebook.events;
  scene.gauges = {world.profit_of(player_number), world.marauders_profit() / marauder_count,
                  world.tally.kills};
  return scene;
}

}  // namespace brood::marauder
