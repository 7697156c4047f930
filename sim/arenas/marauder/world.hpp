// The state of one marauder episode.
#pragma once

#include <array>
#include <cstdint>

#include "brood/marauder_mind.hpp"
#include "brood/pool.hpp"
#include "brood/things.hpp"
#include "sim/arena/arena.hpp"
#include "sim/arena/shot.hpp"
#include "sim/arenas/marauder/player_model.hpp"
#include "sim/arenas/marauder/setup.hpp"
#include "support/bounded_list.hpp"

namespace brood::marauder {

inline constexpr Fixed bullet_speed = Fixed::whole(8);
inline constexpr Ticks episode_length = ticks_per_minute;
inline constexpr std::int32_t stake = 100;      // credits that a captain puts into each new ship
inline constexpr std::int32_t crate_cost = 10;  // credits, at a mine
inline constexpr std::int32_t full_stock = 24;  // crates that a planet can have, or want

inline constexpr Ticks raid_pause = 300;  // from the end of a corsair's raid to its next

/// Rows of the tables of types and builds. Ships of one type fly one flag, and never harm each
/// other.
enum Type : std::uint16_t { marauder, trader, corsair, freighter, type_count };

/// Captains by number. A level may have fewer corsairs.
inline constexpr std::array fleet{marauder,  marauder, marauder, trader, freighter,
                                  freighter, corsair,  corsair,  corsair};
inline constexpr std::int32_t marauder_count = 3;
inline constexpr std::int32_t player_number = marauder_count;
inline constexpr std::int32_t captain_count = fleet.size();

struct Ship {
  [[nodiscard]] Cell cell() const { return cell_of(body.position); }
  /// No other ship sees one that is in flight.
  [[nodiscard]] bool runs_dark() const { return mind.action() == MarauderAction::flee; }

  Thing body;
  Vec2 velocity;
  MarauderMind mind;
  std::int32_t captain = 0;
  std::int32_t goods = 0;
  std::int32_t money = stake;
  std::array<std::size_t, 2> planets{};  // where it means to buy, and to sell
  Trade errand = Trade::buy;             // the player's; a mind has its action instead
  Handle quarry;
  Ticks loaded_at = 0;
  Ticks hostile_until = 0;
  Ticks leaves_at = INT32_MAX;  // a corsair's raid ends then
};

/// Outlives the ships that it loses.
struct Captain {
  Type type = marauder;
  Handle ship;
  Ticks launches_at = INT32_MAX;
  std::int32_t ships_bought = 0;
  Random dock_random;
  Random weapon_random;
};

struct Bullet {
  Shot shot;
  Handle owner;
  std::uint16_t flag = marauder;
  std::int32_t damage = 0;
};

/// What the metrics are made from. All but the first count the marauders' doings alone.
struct Tally {
  std::int64_t agent_ticks = 0;
  std::int32_t sales = 0;  // credits over cost
  std::int32_t loot = 0;
  std::int32_t kills = 0;
  std::array<Ticks, 4> action_ticks{};
};

struct World {
  World(const Setup& prepared, Parameters parameters, Seed seed);

  [[nodiscard]] bool over() const { return tick >= episode_length; }
  [[nodiscard]] const Terrain& terrain() const { return setup->terrain; }
  [[nodiscard]] const MarauderPersonality& build_of(const Ship& ship) const {
    return builds[ship.body.type];
  }

  /// Money, and goods at cost, less the stake of each ship bought.
  [[nodiscard]] std::int32_t profit_of(std::int32_t captain) const;
  [[nodiscard]] std::int32_t marauders_profit() const;

  /// Gives a captain a new ship.
  void launch(std::int32_t captain);

  const Setup* setup;
  const System* system = nullptr;
  std::array<MarauderPersonality, type_count> builds;
  std::array<ThingType, type_count> types;
  PlayerSkill skill;

  Ticks tick = 0;
  Tally tally;
  PlayerMind player_mind;
  std::array<Captain, captain_count> captains;
  Pool<Ship, captain_count> ships;
  BoundedList<Handle, captain_count> flying;
  std::array<std::int32_t, most_planets> crates{};  // that each planet has, or wants
  BoundedList<Bullet, 4 * captain_count> bullets;
};

}  // namespace brood::marauder
