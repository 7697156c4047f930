// The state of one squad episode.
#pragma once

#include <array>

#include "brood/tank_mind.hpp"
#include "brood/things.hpp"
#include "sim/arena/shot.hpp"
#include "sim/arenas/squad/player_model.hpp"
#include "sim/arenas/squad/setup.hpp"
#include "support/bounded_list.hpp"

namespace brood::squad {

inline constexpr Fixed player_speed = Fixed::whole(2);
inline constexpr Fixed player_shot_speed = Fixed::whole(8);
inline constexpr Ticks player_reload = 9;

/// What does not differ from one vehicle to another.
inline constexpr ThingType hull{Fixed::whole(6), 10, 1, 0, {}, static_cast<int>(Sprite::tank)};

/// Tank 0 leads, and the rest follow.
inline constexpr std::int32_t tank_count = 4;

/// Rows of the table of types.
enum Type : std::uint16_t { leader, follower, commander, type_count };

/// In no cell of any level.
inline constexpr Vec2 unsurveyed = Vec2::whole(-100, 0);

/// What the squad's tanks and the player's have in common.
struct Vehicle {
  Thing body;  // it faces as its turret does
  Vec2 velocity;
  Vec2 entered = unsurveyed;  // where it was first surveyed in its cell
  bool in_the_open = false;   // no wall touches that cell, so no step from it can meet one
  Ticks fired_at = -1000;
  Ticks returns_at = 0;  // while it is a wreck
};

struct Tank : Vehicle {
  TankMind mind;  // it outlives the wreck, with all that it has learnt
  Random depot_random;
  bool hit = false;
  bool blocked = false;
  bool in_line = false;  // no wall stands between its cell and the player's
  Clearance::Runs runs{};
};

struct Shell {
  Shot shot;
  Vec2 line;      // from the tank to the player, when it was fired
  Vec2 player;    // where the player then was
  Ticks due = 0;  // when it will have flown that far
};

struct Tally {
  std::int64_t agent_ticks = 0;
  std::int32_t shots = 0;
  std::int32_t hits = 0;
  std::int32_t player_deaths = 0;
  std::int32_t tanks_lost = 0;
  std::int32_t beacons = 0;
  Ticks in_sight = 0;
  Ticks in_formation = 0;
  Ticks stuck = 0;
  std::int32_t dithers = 0;
};

struct World {
  World(const Setup& prepared, Parameters parameters, Seed seed);

  [[nodiscard]] bool over() const { return tick >= ticks_per_minute; }
  [[nodiscard]] const Terrain& terrain() const { return setup->terrain; }
  [[nodiscard]] const TankPersonality& personality_of(std::int32_t number) const {
    return number == 0 ? leading : following.tank;
  }

  [[nodiscard]] bool player_loaded() const { return tick - player.fired_at >= player_reload; }

  /// Puts a tank in the depot, whole.
  void deploy(std::int32_t number);

  /// Sends the player toward a beacon.
  void make_for(std::size_t next) {
    beacon = next % field->beacons.size();
    player.entered = unsurveyed;
  }

  /// Call after anything has moved. It renews what depends only on the cells that vehicles are in.
  void survey();

  const Setup* setup;
  const Field* field;
  TankPersonality leading;
  FollowerPersonality following;
  PlayerSkill skill;
  std::array<ThingType, type_count> types;
  std::array<Cone, 2> sights;  // the leader's, and a follower's

  Ticks tick = 0;
  Tally tally;
  Vehicle player;
  PlayerMind player_mind;
  std::size_t beacon = 0;      // the next to take
  Vec2 waypoint;               // toward it, from the player's cell
  std::optional<Dodge> dodge;  // what the player did about a shell that has just gone by
  std::array<Tank, tank_count> tanks;
  BoundedList<Shell, 4 * tank_count> shells;
  BoundedList<Shot, 4> player_shots;
};

}  // namespace brood::squad
