// The state of one forage episode.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "brood/alien_mind.hpp"
#include "sim/arena/shot.hpp"
#include "sim/arenas/forage/player_model.hpp"
#include "sim/arenas/forage/setup.hpp"
#include "support/bounded_list.hpp"

namespace brood::forage {

inline constexpr Ticks episode_length = ticks_per_minute;
inline constexpr std::int32_t alien_count = 10;
inline constexpr Fixed zap_speed = Fixed::whole(7);

/// The genes that aliens breed while the world runs.
enum Inherited : std::size_t {
  taste,  // the nearer to the world's flavour, the more of a crystal it digests
  pace,   // from 70% to 130% of its personality's speed; a faster alien burns more
  inherited_count,
};

struct Alien {
  Vec2 position;
  Vec2 velocity;
  AlienMind mind;
  Genes<inherited_count> genes{};
  Random birth_random;
  std::int32_t haste = 100;   // % of its personality's speed, from its gene for pace
  std::int32_t energy = 0;    // in hundredths
  std::int32_t digested = 0;  // in this life, in hundredths of a crystal
  Ticks born_at = 0;
  Ticks dies_at = 0;
  std::optional<Angle> shot_from;
  bool shot = false;
  bool blocked = false;
};

struct Crystal {
  std::size_t patch = 0;
  std::size_t slot = 0;
  Vec2 offset;  // from whoever sees it
};

struct Tally {
  std::int64_t agent_ticks = 0;
  std::array<std::int32_t, 4> digested{};  // in each quarter, in hundredths of a crystal
  std::int32_t crystals = 0;
  std::int32_t player_crystals = 0;
  std::int32_t shot = 0;
  std::int32_t starved = 0;
  std::int32_t births = 0;
  std::int32_t burnt = 0;            // in hundredths
  std::int32_t first_digestion = 0;  // summed over the first aliens
  Ticks searching = 0;
};

struct World {
  World(const Setup& prepared, Parameters parameters, Seed seed);

  [[nodiscard]] bool over() const { return tick >= episode_length; }
  [[nodiscard]] const Terrain& terrain() const { return setup->terrain; }

  /// The share of a crystal, in per cent, that an alien gets the good of.
  [[nodiscard]] std::int32_t digestion(const Alien& alien) const {
    return std::max(100 - 2 * std::abs(alien.genes[taste] - flavour), 10);
  }
  [[nodiscard]] std::int32_t total_digestion() const;

  /// The nearest within `radius` whose patch no wall hides.
  [[nodiscard]] std::optional<Crystal> crystal_seen(Vec2 eye, std::int32_t radius) const;
  void take(const Crystal& crystal) {
    set_grown(crystal.patch, grown[crystal.patch] & ~(1U << crystal.slot));
  }
  void set_grown(std::size_t patch, std::uint32_t slots) {
    grown[patch] = slots;
    bearing = (bearing & ~(1U << patch)) | (slots != 0 ? 1U << patch : 0);
  }

  [[nodiscard]] Vec2 any_nest(Alien& alien) const;
  /// Begins a new life, half fed and in any nest, for an alien whose genes are set.
  void hatch(Alien& alien, const AlienMind::Memory& memory) const;

  const Setup* setup;
  const Meadow* meadow;
  AlienPersonality personality;
  PlayerSkill skill;
  Random growth_random;
  std::int32_t flavour = 0;

  Ticks tick = 0;
  Tally tally;
  BoundedList<std::size_t, most_patches> fertile;
  std::array<std::uint32_t, most_patches> grown{};  // a bit for each slot
  std::uint32_t bearing = 0;                        // a bit for each patch with any grown
  std::array<Alien, alien_count> aliens;
  Vec2 player;
  Angle player_facing;
  PlayerMind player_mind;
  std::size_t next_patch = 0;  // of the player's round
  Ticks player_loaded_at = 0;
  Ticks player_busy_until = 0;  // digging up a crystal
  BoundedList<Shot, 4> zaps;
};

}  // namespace brood::forage
