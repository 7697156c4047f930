#include "sim/arenas/dungeon/game.hpp"
#include "sim/arenas/dungeon/senses.hpp"

namespace brood::dungeon {
namespace {

enum class Noticed : std::uint8_t { seen, heard, blast, hit, footprint, noise_print, trail };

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
  const auto noise = world.noise.remembered(world.tick, world.tracker().noise_memory);
  scene.noise_prints.assign(noise.begin(), noise.end());
}

void add_creatures(const World& world, const TickRecorder& recorder, Scene& scene) {
  std::int32_t number = 0;
  for (const Monster& monster : world.monsters) {
    if (monster.body.present()) {
      Figure& figure = scene.figures.emplace_back(figure_of(world, monster.body));
      figure.id = number;
      figure.kind = 1 + monster.body.type;
      figure.state = static_cast<std::int32_t>(state_of(monster));
      figure.health = world.health_percent(monster.body);
      figure.sight_radius =
          monster.awake ? sight_of(monster.body.type, world.breed_of(monster).personality) : 0;
      figure.field_of_view = world.breed_of(monster).personality.field_of_view;
      figure.hearing_radius = monster.awake ? earshot.rounded() : 0;
      figure.thought = recorder.thought_of(number);
    }
    ++number;
  }
  Figure& player = scene.figures.emplace_back(figure_of(world, world.player.body));
  player.id = number;
  player.kind = player_kind;
  player.health = world.player.body.health;
}

/// The footprints that a predator could follow from where it is.
void note_trail(const World& world, const Monster& monster, Thought& thought) {
  const auto sees = print_test(world, monster.cell);
  const std::int32_t depth = std::min(world.tracker().footprint_depth, world.footprints.size());
  for (std::int32_t age = 0; age < depth; ++age) {
    if (sees(world.footprints.at(age))) {
      thought.note(Noticed::trail, centre_of(world.footprints.at(age)), depth - age);
    }
  }
}

}  // namespace

Legend legend() {
  const std::vector<std::string> tactics{"attack", "retreat", "random", "pattern"};
  return {Backdrop::dungeon,
          {"attack", "retreat", "random", "pattern", "track", "roam", "lurk", "asleep"},
          {"health", "shells", "gems left", "slain"},
          {"player", "bat", "guard", "stalker"},
          {{Sense::sight, "the player"},
           {Sense::hearing, "the player"},
           {Sense::hearing, "a blast"},
           {Sense::touch, "a hit"},
           {Sense::purpose, "a footprint"},
           {Sense::purpose, "a noise print"},
           {Sense::memory, "footprints"}},
          {{"Odds of its last draw, %", tactics, 100},
           {"Damage dealt less taken, by tactic", tactics, 20}}};
}

Thought thought_of(const World& world, const Monster& monster, const MonsterSenses& senses) {
  const Vec2 here = monster.body.position;
  Thought thought;
  if (monster.mind.tier() == MindTier::predator) {
    note_trail(world, monster, thought);
  }
  if (senses.sees_player) {
    thought.attends = point_of(here + senses.player);
    thought.note(world.breed_of(monster).sight.holds(senses.player, monster.body.facing)
                     ? Noticed::seen
                     : Noticed::heard,
                 here + senses.player);
  } else if (senses.print) {
    const bool noise = thought.percepts.empty();  // footprints come first
    thought.attends = point_of(here + *senses.print);
    thought.note(noise ? Noticed::noise_print : Noticed::footprint, here + *senses.print);
    if (noise) {
      thought.note(Noticed::blast, here + *senses.print);
    }
  }
  if (senses.hit_from) {
    thought.note(Noticed::hit, here + toward(*senses.hit_from, earshot));
  }
  if (monster.mind.odds() != ProbabilityTable<4>{}) {
    for (const auto& row : {monster.mind.odds(), monster.mind.payoffs().earned()}) {
      thought.readings.insert(thought.readings.end(), row.begin(), row.end());
    }
  }
  return thought;
}

Scene scene_of(const World& world, const TickRecorder& recorder) {
  Scene scene;
  scene.focus = point_of(world.player.body.position);
  add_ground(world, scene);
  add_creatures(world, recorder, scene);
  for (const Shot& bolt : world.bolts) {
    scene.figures.push_back(bolt.figure(Sprite::bolt));
  }
  for (const Spit& spit : world.spits) {
    scene.figures.push_back(spit.shot.figure(Sprite::spit));
  }
  scene.events = recorder.events;
  scene.gauges = {world.player.body.health, world.player.shells, world.gems_left,
                  world.tally.kills};
  return scene;
}

}  // namespace brood::dungeon
