#include "sim/arenas/forage/game.hpp"

namespace brood::forage {
namespace {

enum class Noticed : std::uint8_t { food, shot, region, finds };

/// An alien is the colour of the energion that it digests best, so breeding can be seen.
Hue hue_of_flavour(std::int32_t flavour) {
  constexpr std::array spectrum{Hue::red,  Hue::orange, Hue::gold,  Hue::green,
                                Hue::cyan, Hue::blue,   Hue::violet};
  return spectrum.at(flavour * spectrum.size() / 101);
}

/// The legend lists the states of `Life`, with "flee" for wandering, and then those of `Searching`.
std::int32_t state_of(const AlienMind& mind) {
  constexpr std::int32_t first_search = 7;
  constexpr std::int32_t flee = 3;
  const Life life = mind.life().state();
  if (mind.fleeing() && life >= Life::hunting && mind.life().alive()) {
    return flee;
  }
  return life == Life::wandering ? first_search + static_cast<std::int32_t>(mind.searching())
                                 : static_cast<std::int32_t>(life);
}

Figure figure_of(const World& world, std::int32_t number, const TickRecorder& recorder) {
  const Alien& alien = world.aliens[number];
  const LifeCycle& life = alien.mind.life();
  const Sprite grown = life.alive() ? Sprite::alien : Sprite::husk;
  return {.sprite = life.state() == Life::morphing ? Sprite::egg : grown,
          .at = point_of(alien.position),
          .facing = heading(alien.velocity),
          .tint = hue_of_flavour(alien.genes[taste]),
          .id = number,
          .kind = 1,
          .state = state_of(alien.mind),
          .sight_radius = life.alive() ? world.personality.sight_radius : 0,
          .field_of_view = 360,
          .thought = recorder.thought_of(number)};
}

}  // namespace

Legend legend() {
  return {Backdrop::planet,
          {"morph", "eat", "hunt", "flee", "converge", "dying", "dead", "wander", "numbers",
           "offsets", "jitter"},
          {"player $", "aliens $", "births", "digest %"},
          {"player", "alien"},
          {{Sense::sight, "energion"},
           {Sense::hearing, "a shot"},
           {Sense::purpose, "its best region"},
           {Sense::memory, "regions"}},
          {{"Odds of its next search, %", {"wander", "numbers", "offsets", "jitter"}, 100},
           {"Its body, %", {"energy", "hungry at", "digests"}, 100}}};
}

Thought thought_of(const World& world, const Alien& alien, const AlienSenses& senses) {
  const AlienPersonality& self = world.personality;
  Thought thought;
  if (const std::optional<Vec2>& goal = alien.mind.goal()) {
    thought.attends = point_of(*goal);
    thought.note(Noticed::region, *goal);
  }
  if (const std::optional<Crystal> seen = world.crystal_seen(alien.position, self.sight_radius)) {
    thought.attends = point_of(alien.position + seen->offset);
    thought.note(Noticed::food, alien.position + seen->offset);
  }
  if (senses.shot_from) {
    thought.note(Noticed::shot,
                 alien.position + toward(*senses.shot_from, Fixed::whole(cell_size)));
  }
  alien.mind.memory().each(senses.world, [&](Vec2 middle, std::int32_t finds) {
    thought.note(Noticed::finds, middle, finds);
  });
  thought.readings.assign(self.search_odds.begin(), self.search_odds.end());
  thought.readings.insert(thought.readings.end(),
                          {std::max(senses.energy, 0), self.hunger, world.digestion(alien)});
  return thought;
}

Scene scene_of(const World& world, const TickRecorder& recorder) {
  Scene scene;
  scene.focus = point_of(world.player);
  for (std::size_t patch = 0; patch < world.meadow->patches.size(); ++patch) {
    const Patch& own = world.meadow->patches[patch];
    scene.figures.push_back({.sprite = Sprite::vent, .at = point_of(own.site.centre())});
    for (std::size_t slot = 0; slot < own.slots.size(); ++slot) {
      if (((world.grown[patch] >> slot) & 1) != 0) {
        scene.figures.push_back({.sprite = Sprite::crystal,
                                 .at = point_of(own.slots[slot]),
                                 .tint = hue_of_flavour(world.flavour)});
      }
    }
  }
  for (std::int32_t number = 0; number < alien_count; ++number) {
    scene.figures.push_back(figure_of(world, number, recorder));
  }
  scene.figures.push_back({.sprite = Sprite::hero,
                           .at = scene.focus,
                           .facing = world.player_facing,
                           .id = alien_count,
                           .kind = player_kind});
  for (const Shot& zap : world.zaps) {
    scene.figures.push_back(zap.figure(Sprite::bolt));
  }
  scene.events = recorder.events;
  scene.gauges = {world.tally.player_crystals, world.tally.crystals, world.tally.births,
                  world.total_digestion() / alien_count};
  return scene;
}

}  // namespace brood::forage
