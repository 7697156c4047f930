#include "sim/arenas/squad/game.hpp"

namespace brood::squad {
namespace {

constexpr std::array tank_hues{Hue::red, Hue::orange, Hue::blue};

Figure figure_of(const World& world, const Vehicle& vehicle, std::int32_t id) {
  const Thing& body = vehicle.body;
  if (!body.present()) {
    return {.sprite = Sprite::tank,
            .at = point_of(body.position),
            .facing = body.facing,
            .tint = Hue::grey};
  }
  return {.sprite = Sprite::tank,
          .at = point_of(body.position),
          .facing = body.facing,
          .tint = tank_hues.at(body.type),
          .id = id,
          .health = body.health * 100 / world.types[body.type].toughness};
}

}  // namespace

Legend legend() {
  return {Backdrop::night,
          {"track", "scatter", "wander", "drill", "listen", "regroup", "formation"},
          {"armour", "hits", "beacons", "tanks lost"}};
}

Scene scene_of(const World& world, const Notebook& notebook) {
  Scene scene;
  scene.focus = point_of(world.player.body.position);
  for (const Lamp& lamp : world.field->lighting.lamps()) {
    const std::size_t number = scene.figures.size();
    scene.figures.push_back(
        {.sprite = number < world.field->beacons.size() ? Sprite::beacon : Sprite::lamp,
         .at = point_of(lamp.position),
         .tint = number == world.beacon ? Hue::green : Hue::grey});
  }
  for (std::int32_t number = 0; number < tank_count; ++number) {
    const Tank& tank = world.tanks[number];
    Figure& figure = scene.figures.emplace_back(figure_of(world, tank, number));
    if (tank.body.present()) {
      figure.state = static_cast<std::int32_t>(tank.mind.task());
      figure.sight_radius = world.personality_of(tank).sight_radius;
      figure.field_of_view = world.personality_of(tank).field_of_view;
      figure.thought = notebook.thought_of(number);
    }
  }
  scene.figures.push_back(figure_of(world, world.player, tank_count));
  for (const Shell& shell : world.shells) {
    scene.figures.push_back(shell.shot.figure(Sprite::bullet));
  }
  for (const Shot& shot : world.player_shots) {
    scene.figures.push_back(shot.figure(Sprite::bolt));
  }
  scene.events = notebook.events;
  scene.gauges = {world.player.body.health, world.tally.hits, world.tally.beacons,
                  world.tally.tanks_lost};
  return scene;
}

}  // namespace brood::squad
