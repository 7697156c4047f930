// What each side of the dungeon can sense. Minds are given this and nothing more.
#pragma once

#include "brood/vision.hpp"
#include "sim/arenas/dungeon/world.hpp"

namespace brood::dungeon {

/// Anything this near is felt or heard, whichever way one faces.
inline constexpr Fixed earshot = Fixed::whole(24);
inline constexpr Cone player_sight{Fixed::whole(160), 220};

/// For something `offset` away with no wall between.
inline bool notices(const Cone& sight, const Thing& self, Vec2 offset) {
  return within(offset, earshot) || sight.holds(offset, self.facing);
}

/// Prints are found all round, like a scent, but only within the sight radius and not through
/// walls.
inline std::optional<Cell> find_print(const World& world, Cell from) {
  const MonsterPersonality& self = world.personality;
  const auto sees = [&](Cell print) {
    const Cell span = print - from;
    return world.terrain().sees(from, print) &&
           (span.x * span.x + span.y * span.y) * cell_size * cell_size <=
               self.sight_radius * self.sight_radius;
  };
  const std::optional<Cell> footprint = world.footprints.newest_seen(self.footprint_depth, sees);
  return footprint ? footprint : world.noise.loudest_seen(world.tick, self.noise_memory, sees);
}

inline MonsterSenses sense(const World& world, Monster& monster) {
  const Player& player = world.player;
  const Vec2 offset = player.body.position - monster.body.position;
  MonsterSenses senses;
  senses.hit_from = monster.hit_from;
  senses.blocked = monster.blocked;
  if (monster.in_line && notices(world.monster_sight, monster.body, offset)) {
    senses.sees_player = true;
    senses.player = offset;
    senses.player_velocity = player.velocity;
    senses.player_health = player.body.health;
    senses.health = world.health_percent(monster.body);
    senses.shot_speed = monster.body.type == bat ? Fixed{} : spit_speed;
  } else if (monster.mind.tier() == MindTier::predator) {
    if (monster.print_version != world.print_version) {
      monster.print = find_print(world, monster.cell);
      monster.print_version = world.print_version;
    }
    if (monster.print) {
      senses.print = centre_of(*monster.print) - monster.body.position;
    }
  }
  return senses;
}

inline PlayerSenses sense_as_player(const World& world) {
  const Player& player = world.player;
  const Vec2 here = player.body.position;
  PlayerSenses senses;
  senses.way = player.way;
  senses.hit_from = player.hit_from;
  senses.shells = player.shells;
  senses.loaded = player.reload == 0;
  senses.shot_speed = bolt_speed;
  SquaredLength nearest = UINT64_MAX;
  for (const std::int32_t number : world.active) {
    const Monster& monster = world.monsters[number];
    const Vec2 offset = monster.body.position - here;
    if (monster.in_line && squared_length(offset) < nearest &&
        notices(player_sight, player.body, offset)) {
      nearest = squared_length(offset);
      senses.foe = Contact{offset, monster.velocity};
    }
  }
  for (const Spit& spit : world.spits) {
    const Contact contact{spit.shot.position - here, spit.shot.velocity};
    if (Gunner::threatens(contact) && notices(player_sight, player.body, contact.offset) &&
        world.terrain().sees(player.cell, cell_of(spit.shot.position))) {
      senses.spit = contact;
      break;
    }
  }
  return senses;
}

}  // namespace brood::dungeon
