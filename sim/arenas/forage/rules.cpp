#include <algorithm>

#include "sim/arenas/forage/game.hpp"

namespace brood::forage {
namespace {

constexpr Ticks growth_time = 2;    // for each fertile patch's next crystal
constexpr Ticks season_time = 360;  // from one patch's withering to the next
constexpr Ticks eruption_time = 140;
constexpr Fixed eruption_reach = Fixed::whole(48);
constexpr std::int32_t crystal_energy = 120;
constexpr Fixed player_speed = Fixed::thousandths(2200);
constexpr Ticks digging_time = 8;
constexpr Ticks zap_reload = 45;
constexpr Ticks zap_life = 14;
constexpr Fixed zap_reach = Fixed::whole(6);
constexpr Fixed zap_alarm = Fixed::whole(28);
constexpr Ticks infancy = 20;  // added to every age, so that none is zero

/// In hundredths: a quarter for living, and as much again for a step of 2 px, rising with its
/// square.
std::int32_t energy_for(Vec2 step) {
  return 25 + static_cast<std::int32_t>(squared_length(step) * 25 / 4 >> 32);
}

/// These draws are the same whatever the aliens do.
void grow(World& world) {
  const std::vector<Patch>& patches = world.meadow->patches;
  if (world.tick % season_time == season_time - 1) {
    const std::size_t newcomer =
        world.growth_random.below(static_cast<std::int32_t>(patches.size()));
    if (std::find(world.fertile.begin(), world.fertile.end(), newcomer) == world.fertile.end()) {
      world.fertile[world.tick / season_time % world.fertile.size()] = newcomer;
    }
  }
  if (world.tick % growth_time == 0) {
    for (const std::size_t patch : world.fertile) {
      const std::int32_t slot =
          world.growth_random.below(static_cast<std::int32_t>(patches[patch].slots.size()));
      world.set_grown(patch, world.grown[patch] | 1U << slot);
    }
  }
}

/// The fertile vents take turns to throw the aliens round them far across the field.
template <class Observer>
void erupt(World& world, Observer& observer) {
  const std::size_t patch = world.fertile[world.tick / eruption_time % world.fertile.size()];
  const Vec2 vent = world.meadow->patches[patch].site.centre();
  observer.happened(EventKind::noise, vent);
  for (Alien& alien : world.aliens) {
    if (alien.mind.life().alive() && within(alien.position - vent, eruption_reach)) {
      alien.position = world.any_nest(alien);
    }
  }
}

/// Takes the step that its mind chose, at its own pace. Returns false if a wall stopped it.
bool move_alien(const World& world, Alien& alien, Vec2 chosen) {
  const Bounds& bounds = world.meadow->bounds;
  const Vec2 before = alien.position;
  if (chosen == Vec2{} && bounds.contains(before)) {
    alien.velocity = {};
    return true;
  }
  const Vec2 step{chosen.x.percent(alien.haste), chosen.y.percent(alien.haste)};
  alien.velocity = step;
  if (bounds.contains(before + step)) {
    return world.terrain().move(alien.position, step, body_radius);
  }
  const Vec2 beyond = bounds.wrap(before + step);
  const bool free = bounds.contains(beyond) && world.terrain().fits(beyond, body_radius);
  alien.position = free ? beyond : before;
  return free;
}

template <class Observer>
void feed(World& world, Alien& alien, const Crystal& crystal, Observer& observer) {
  world.take(crystal);
  const std::int32_t share = world.digestion(alien);
  alien.digested += share;
  alien.energy = std::min(alien.energy + crystal_energy * share, 100 * world.personality.stamina);
  world.tally.digested[4 * world.tick / episode_length] += share;
  ++world.tally.crystals;
  observer.happened(EventKind::trade, alien.position);
}

/// A newborn knows what its mother knows. With no survivor,
/// the dead alien is its own parent.
void rebirth(World& world, Alien& alien) {
  BoundedList<Survivor<inherited_count>, alien_count> survivors;
  BoundedList<const Alien*, alien_count> owners;
  for (const Alien& other : world.aliens) {
    if (other.mind.life().alive()) {
      survivors.push_back(
          {other.genes, 1000 * other.digested / (world.tick - other.born_at + infancy)});
      owners.push_back(&other);
    }
  }
  const Breeding& breeding = world.personality.breeding;
  const auto parent = [&] {
    const std::span<const Survivor<inherited_count>> all(survivors.begin(), survivors.end());
    return all.empty() ? &alien : owners[breeding.parent(all, alien.birth_random)];
  };
  const Alien* const mother = parent();
  const Alien* const father = parent();
  alien.genes = breeding.child(mother->genes, father->genes, alien.birth_random);
  world.hatch(alien, mother->mind.memory());
  ++world.tally.births;
}

template <class Observer>
void play_alien(World& world, std::int32_t number, Observer& observer) {
  Alien& alien = world.aliens[number];
  const bool was_alive = alien.mind.life().alive();
  const std::optional<Crystal> crystal =
      alien.mind.heeds_food(world.personality)
          ? world.crystal_seen(alien.position, world.personality.sight_radius)
          : std::nullopt;
  const AlienSenses senses{.world = world.meadow->bounds,
                           .position = alien.position,
                           .food = crystal ? std::optional(crystal->offset) : std::nullopt,
                           .shot_from = alien.shot_from,
                           .energy = alien.energy / world.personality.stamina,
                           .fatal = alien.shot || alien.energy <= 0 || world.tick >= alien.dies_at,
                           .blocked = alien.blocked};
  const Vec2 step = alien.mind.decide(world.personality, senses);
  alien.shot_from.reset();
  observer.decided(number, [&] { return thought_of(world, alien, senses); });
  if (crystal && alien.mind.bites()) {
    feed(world, alien, *crystal, observer);
  }
  alien.blocked = !move_alien(world, alien, step);
  const Life life = alien.mind.life().state();
  const std::int32_t burnt = life == Life::morphing ? 0 : energy_for(alien.velocity);
  alien.energy -= burnt;
  world.tally.burnt += burnt;

  world.tally.agent_ticks += was_alive ? 1 : 0;
  world.tally.searching += life == Life::wandering ? 1 : 0;
  world.tally.starved +=
      was_alive && life == Life::dying && alien.energy <= 0 && !alien.shot ? 1 : 0;
  if (life == Life::dead) {
    rebirth(world, alien);
  }
}

template <class Observer>
void play_player(World& world, const Input& input, Observer& observer) {
  ++world.tally.agent_ticks;
  world.player_facing = input.aim;
  if (input.fire && world.tick >= world.player_loaded_at) {
    world.zaps.push_back(Shot::fired(world.player, input.aim, zap_speed, zap_life));
    world.player_loaded_at = world.tick + zap_reload;
  }
  if (world.tick < world.player_busy_until) {
    return;
  }
  if (input.move) {
    world.terrain().move(world.player, toward(input.heading, player_speed), body_radius);
  }
  if (const std::optional<Crystal> crystal =
          world.crystal_seen(world.player, AlienMind::reach.rounded())) {
    world.take(*crystal);
    world.player_busy_until = world.tick + digging_time;
    ++world.tally.player_crystals;
    observer.happened(EventKind::pickup, world.player + crystal->offset);
  }
  if (detail::in_box(world.meadow->patches[world.next_patch].site.centre() - world.player,
                     patch_radius)) {
    world.next_patch = (world.next_patch + 1) % world.meadow->patches.size();
  }
}

/// A zap kills the first alien that it meets, and alarms those that it comes near.
template <class Observer>
bool zap_aliens(World& world, const Shot& zap, Observer& observer) {
  for (Alien& alien : world.aliens) {
    const Vec2 offset = alien.position - zap.position;
    if (!detail::in_box(offset, zap_alarm) || !alien.mind.life().alive() || alien.shot) {
      continue;
    }
    if (within(offset, zap_reach)) {
      alien.shot = true;
      ++world.tally.shot;
      observer.happened(EventKind::death, alien.position);
      return true;
    }
    if (zap.life == zap_life - 1 || !detail::in_box(offset + zap.velocity, zap_alarm)) {
      alien.shot_from = zap.origin();
    }
  }
  return false;
}

}  // namespace

Input model_input(World& world) {
  const Vec2 here = world.player;
  const std::optional<Crystal> crystal = world.crystal_seen(here, world.skill.sight_radius);
  PlayerSenses senses{
      .way = world.meadow->patches[world.next_patch].site.route.next(cell_of(here)) - here,
      .crystal = crystal ? std::optional(crystal->offset) : std::nullopt,
      .alien = std::nullopt,
      .loaded = world.tick >= world.player_loaded_at,
      .shot_speed = zap_speed};
  SquaredLength nearest = squared(Fixed::whole(world.skill.sight_radius));
  for (const Alien& alien : world.aliens) {
    const Vec2 offset = alien.position - here;
    if (squared_length(offset) < nearest && alien.mind.life().alive() &&
        world.terrain().sees(cell_of(here), cell_of(alien.position))) {
      nearest = squared_length(offset);
      senses.alien = Contact{offset, alien.velocity};
    }
  }
  return world.player_mind.decide(world.skill, senses);
}

template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer) {
  grow(world);
  if (world.tick % eruption_time == eruption_time - 1) {
    erupt(world, observer);
  }
  for (std::int32_t number = 0; number < alien_count; ++number) {
    play_alien(world, number, observer);
  }
  play_player(world, input, observer);
  world.zaps.remove_if([&](Shot& zap) {
    return !zap.fly(world.terrain(), observer) || zap_aliens(world, zap, observer);
  });
  ++world.tick;
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, TickRecorder&);

}  // namespace brood::forage
