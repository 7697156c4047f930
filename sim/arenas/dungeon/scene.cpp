#include "sim/arenas/dungeon/game.hpp"

namespace brood::dungeon {
namespace {

/// In the order of the legend. The first four are the tactics.
enum class Shown : std::int32_t { attack, retreat, random, pattern, track, roam, lurk, asleep };

Shown state_of(const Monster& monster) {
  if (!monster.awake) {
    return Shown::asleep;
  }
  switch (monster.mind.activity()) {
    case Activity::fight:
      return static_cast<Shown>(monster.mind.tactic());
    case Activity::track:
      return Shown::track;
    case Activity::roam:
      break;
  }
  return monster.mind.tier() == MindTier::predator ? Shown::lurk : Shown::roam;
}

Figure figure_of(const World& world, const Thing& thing) {
  return {.sprite = thing.presence == Presence::corpse
                        ? Sprite::bones
                        : static_cast<Sprite>(world.type_of(thing).sprite),
          .at = point_of(thing.position),
          .facing = thing.facing};
}

void add_ground(const World& world, Scene& scene) {
  scene.figures.push_back({.sprite = world.gems_left == 0 ? Sprite::exit_open : Sprite::exit_shut,
                           .at = point_of(centre_of(world.encounter->exit))});
  for (const Monster& monster : world.monsters) {
    if (!monster.body.present()) {
      scene.figures.push_back(figure_of(world, monster.body));
    }
  }
  for (const Thing& pickup : world.pickups) {
    if (pickup.present()) {
      scene.figures.push_back(figure_of(world, pickup));
    }
  }
  for (std::int32_t age = 0; age < world.footprints.size(); ++age) {
    scene.footprints.push_back(world.footprints.at(age));
  }
  const auto noise = world.noise.remembered(world.tick, world.personality.noise_memory);
  scene.noise_prints.assign(noise.begin(), noise.end());
}

void add_creatures(const World& world, const Notebook& notebook, Scene& scene) {
  std::int32_t number = 0;
  for (const Monster& monster : world.monsters) {
    if (monster.body.present()) {
      Figure& figure = scene.figures.emplace_back(figure_of(world, monster.body));
      figure.id = number;
      figure.state = static_cast<std::int32_t>(state_of(monster));
      figure.health = world.health_percent(monster.body);
      figure.sight_radius = monster.awake ? world.personality.sight_radius : 0;
      figure.field_of_view = world.personality.field_of_view;
      figure.thought = notebook.thought_of(number);
    }
    ++number;
  }
  Figure& player = scene.figures.emplace_back(figure_of(world, world.player.body));
  player.id = number;
  player.health = world.player.body.health;
}

}  // namespace

Legend legend() {
  return {Backdrop::dungeon,
          {"attack", "retreat", "random", "pattern", "track", "roam", "lurk", "asleep"},
          {"health", "shells", "gems left", "slain"}};
}

Scene scene_of(const World& world, const Notebook& notebook) {
  Scene scene;
  scene.focus = point_of(world.player.body.position);
  add_ground(world, scene);
  add_creatures(world, notebook, scene);
  for (const Shot& bolt : world.bolts) {
    scene.figures.push_back(bolt.figure(Sprite::bolt));
  }
  for (const Spit& spit : world.spits) {
    scene.figures.push_back(spit.shot.figure(Sprite::spit));
  }
  scene.events = notebook.events;
  scene.gauges = {world.player.body.health, world.player.shells, world.gems_left,
                  world.tally.kills};
  return scene;
}

}  // namespace brood::dungeon
