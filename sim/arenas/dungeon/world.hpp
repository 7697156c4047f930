// The state of one dungeon episode.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "brood/footprints.hpp"
#include "brood/monster_mind.hpp"
#include "brood/noise_prints.hpp"
#include "brood/sectors.hpp"
#include "brood/things.hpp"
#include "brood/vision.hpp"
#include "sim/arena/arena.hpp"
#include "sim/arena/shot.hpp"
#include "sim/arenas/dungeon/player_model.hpp"
#include "sim/arenas/dungeon/setup.hpp"
#include "support/bounded_list.hpp"

namespace brood::dungeon {

inline constexpr std::int32_t player_radius = 5;  // px
inline constexpr Fixed player_speed = Fixed::thousandths(2400);
inline constexpr Fixed bolt_speed = Fixed::whole(9);
inline constexpr Fixed spit_speed = Fixed::whole(5);

/// Rows of the table of types. The first three are in the order of `MindTier`.
enum Type : std::uint16_t { bat, guard, stalker, hero, gem, shells, type_count };

/// How far a monster sees the player. A stalker finds prints farther off.
constexpr std::int32_t sight_of(std::uint16_t kind, const MonsterPersonality& self) {
  constexpr std::int32_t stalker_sight = 56;  // px at most
  return kind == stalker ? std::min(self.sight_radius, stalker_sight) : self.sight_radius;
}

/// What all the monsters of one kind share.
struct Breed {
  MonsterPersonality personality;
  Cone sight{Fixed(), 0};
};
using Breeds = std::array<Breed, stalker + 1>;

struct Player {
  Thing body;
  Cell cell;
  Vec2 velocity;
  Angle way;  // onward through the level, from where it entered its cell
  std::optional<Angle> hit_from;
  Ticks reload = 0;
  std::int32_t shells = 0;
  std::size_t leg = 0;                    // the first pickup not yet taken; past the last, the exit
  std::int32_t fewest_steps = INT32_MAX;  // to this leg's goal, so far
  Ticks advanced_at = 0;                  // the tick at which `fewest_steps` last fell
};

/// Its size is a power of two, so that one shift finds it by its number.
struct alignas(256) Monster {
  Thing body;
  Fixed radius;
  Cell cell;
  Vec2 entered;  // where it came into that cell
  MonsterMind mind;
  Random weapon_random;
  Vec2 velocity;
  std::optional<Angle> hit_from;
  bool blocked = false;
  bool awake = false;
  bool in_line = false;     // no wall stands between its cell and the player's
  std::int32_t wounds = 0;  // health that it lacks
  Ticks last_hit = 0;
  // The print that it follows stands until it changes cell or the prints change.
  std::optional<Cell> print;
  std::uint32_t print_version = 0;  // of the prints when it looked; 0 to look again
};

struct Spit {
  Shot shot;
  std::int32_t monster = 0;
  Tactic tactic = Tactic::attack;  // that fired it, and is credited with a hit
};

/// What the metrics are made from.
struct Tally {
  std::int64_t agent_ticks = 0;
  std::int32_t damage_taken = 0;
  std::int32_t kills = 0;
  std::int32_t gems = 0;
  std::int32_t attacks = 0;
  std::int32_t hits = 0;
  std::array<Ticks, 3> activity_ticks{};
};

enum class Ending : std::uint8_t { none, escaped, slain, out_of_time };

struct World {
  World(const Setup& prepared, Parameters parameters, Seed seed);

  [[nodiscard]] bool over() const { return ending != Ending::none; }
  [[nodiscard]] const Terrain& terrain() const { return setup->terrain; }
  [[nodiscard]] const ThingType& type_of(const Thing& thing) const { return types[thing.type]; }
  [[nodiscard]] const Breed& breed_of(const Monster& monster) const {
    return breeds[monster.body.type];
  }
  /// Only stalkers heed prints.
  [[nodiscard]] const MonsterPersonality& tracker() const { return breeds[stalker].personality; }
  [[nodiscard]] std::int32_t health_percent(const Thing& thing) const {
    return thing.health * 100 / type_of(thing).toughness;
  }

  /// Call when the player has entered a cell.
  void find_way() {
    const Route& route = encounter->legs[player.leg];
    player.way = heading(route.next(player.cell) - player.body.position);
    if (const std::int32_t steps = route.steps(player.cell); steps < player.fewest_steps) {
      player.fewest_steps = steps;
      player.advanced_at = tick;
    }
  }

  /// Wakes the monsters that the player's entering `sector` disturbs.
  void raise_alarm(Sector sector);

  const Setup* setup;
  const Encounter* encounter = nullptr;
  Breeds breeds;
  PlayerSkill skill;
  std::array<ThingType, type_count> types;

  Ticks tick = 0;
  Ending ending = Ending::none;
  Tally tally;
  Player player;
  PlayerMind player_mind;
  Ticks model_tick = -1;  // the last that the player model has played, and not a person
  std::int32_t gems_left = 0;
  BoundedList<Thing, most_pickups> pickups;
  BoundedList<Shot, 16> bolts;
  Footprints footprints;
  NoisePrints noise;
  Ticks noise_fades = -1;
  std::uint32_t print_version = 1;
  std::uint32_t noise_version = 1;  // of the prints, when a noise was last made or faded
  BoundedList<std::int32_t, most_monsters> active;  // the monsters that are awake and alive
  BoundedList<Monster, most_monsters> monsters;
  BoundedList<Spit, 3 * most_monsters> spits;
  SectorLists<most_monsters> sectors;  // of the living monsters
};

}  // namespace brood::dungeon
