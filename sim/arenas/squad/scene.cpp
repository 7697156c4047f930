#include "brood/hearing.hpp"
#include "sim/arenas/squad/game.hpp"
#include "sim/arenas/squad/senses.hpp"

namespace brood::squad {
namespace {

enum class Noticed : std::uint8_t { player, obstacle, engine, hit, leader, squad };

/// A place in the legend's kinds, and a hue, for each `Type`.
constexpr std::array tank_kinds{1, 2, player_kind};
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
          .kind = tank_kinds.at(body.type),
          .health = body.health * 100 / world.types[body.type].toughness};
}

}  // namespace

Legend legend() {
  return {Backdrop::night,
          {"track", "scatter", "wander", "drill", "listen", "regroup", "formation"},
          {"armour", "hits", "beacons", "tanks lost"},
          {"player", "leader", "follower"},
          {{Sense::sight, "the player"},
           {Sense::sight, "an obstacle"},
           {Sense::hearing, "the engine"},
           {Sense::touch, "a hit"},
           {Sense::purpose, "its leader"},
           {Sense::purpose, "the squad"}},
          {{"Distance bands, px", {"the player", "track to", "drill to"}, 200},
           {"The player's dodges that it recalls", {"none", "left", "right"}, 8}}};
}

// A tank is not told of a sound that it would not heed, but it hears it.
Thought thought_of(const World& world, std::int32_t number, const TankSenses& senses) {
  const Tank& tank = world.tanks[number];
  const TankPersonality& self = world.personality_of(number);
  const Vec2 here = tank.body.position;
  const Vec2 player = world.player.body.position;
  Thought thought;
  if (senses.player) {
    thought.attends = point_of(player);
    thought.note(Noticed::player, player);
  }
  if (senses.obstacle) {
    thought.note(
        Noticed::obstacle,
        here + toward(tank.mind.course(), Fixed::whole(senses.obstacle->distance * cell_size)));
  }
  if (hear(player - here, Situation(world).player_power, self.hearing)) {
    thought.note(Noticed::engine, player);
  }
  if (senses.hit) {
    thought.note(Noticed::hit, here);
  }
  if (senses.leader && tank.mind.task() == TankTask::formation) {
    thought.note(Noticed::leader, here + senses.leader->offset);
  } else if (tank.mind.task() == TankTask::regroup) {
    thought.note(Noticed::squad, here + senses.squad);
  }
  const Vec2 line = senses.player.value_or(Vec2{});
  const auto& dodges = tank.mind.dodges().counts();
  thought.readings = {length_along(line, heading(line)).rounded(),
                      self.track_distance,
                      self.pattern_distance,
                      dodges[0],
                      dodges[1],
                      dodges[2]};
  return thought;
}

Scene scene_of(const World& world, const TickRecorder& recorder) {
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
      figure.sight_radius = world.personality_of(number).sight_radius;
      figure.field_of_view = world.personality_of(number).field_of_view;
      figure.hearing_radius = world.personality_of(number).hearing;
      figure.thought = recorder.thought_of(number);
    }
  }
  scene.figures.push_back(figure_of(world, world.player, tank_count));
  for (const Shell& shell : world.shells) {
    scene.figures.push_back(shell.shot.figure(Sprite::bullet));
  }
  for (const Shot& shot : world.player_shots) {
    scene.figures.push_back(shot.figure(Sprite::bolt));
  }
  scene.events = recorder.events;
  scene.gauges = {world.player.body.health, world.tally.hits, world.tally.beacons,
                  world.tally.tanks_lost};
  return scene;
}

}  // namespace brood::squad
