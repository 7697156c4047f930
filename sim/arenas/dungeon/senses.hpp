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
inline auto print_test(const World& world, Cell from) {
  const std::int32_t radius = world.tracker().sight_radius;
  return [&terrain = world.terrain(), from,
          most = radius * radius / (cell_size * cell_size)](Cell print) {
    const Cell span = print - from;
    return span.x * span.x + span.y * span.y <= most && terrain.sees(from, print);
  };
}

inline std::optional<Cell> find_print(const World& world, Cell from) {
  const MonsterPersonality& self = world.tracker();
  const auto sees = print_test(world, from);
  const std::optional<Cell> footprint = world.footprints.newest_seen(self.footprint_depth, sees);
  return footprint ? footprint : world.noise.loudest_seen(world.tick, self.noise_memory, sees);
}

/// Keeps `monster.print` as `find_print` would give it. One that has seen no print from its cell
/// need only look at the footprints laid since, until there is a noise.
inline void update_print(const World& world, Monster& monster) {
  if (monster.print_version == world.print_version) [[likely]] {
    return;
  }
  if (!monster.print && monster.print_version >= world.noise_version) {
    const auto laid = static_cast<std::int32_t>(world.print_version - monster.print_version);
    monster.print = world.footprints.newest_seen(std::min(laid, world.tracker().footprint_depth),
                                                 print_test(world, monster.cell));
  } else {
    monster.print = find_print(world, monster.cell);
  }
  monster.print_version = world.print_version;
}

inline bool sees_player(const World& world, const Monster& monster) {
  return monster.in_line && notices(world.breed_of(monster).sight, monster.body,
                                    world.player.body.position - monster.body.position);
}

inline bool finds_print(const World& world, Monster& monster) {
  if (monster.mind.tier() != MindTier::predator) {
    return false;
  }
  update_print(world, monster);
  return monster.print.has_value();
}

/// For a monster that `sees_player`.
inline MonsterSenses sense_player(const World& world, const Monster& monster) {
  const Player& player = world.player;
  return {.sees_player = true,
          .player = player.body.position - monster.body.position,
          .player_velocity = player.velocity,
          .player_health = player.body.health,
          .print = std::nullopt,
          .hit_from = monster.hit_from,
          .blocked = monster.blocked,
          .health = world.health_percent(monster.body),
          .shot_speed = monster.body.type == bat ? Fixed{} : spit_speed};
}

/// For one that does not, once `finds_print` has looked.
inline MonsterSenses sense_traces(const Monster& monster) {
  MonsterSenses senses;
  senses.hit_from = monster.hit_from;
  senses.blocked = monster.blocked;
  if (monster.print) {
    senses.print = centre_of(*monster.print) - monster.body.position;
  }
  return senses;
}

/// The nearest that the player sees, though one with under half its health counts as half as far.
/// Null if there is none.
inline const Monster* chosen_foe(const World& world) {
  const Thing& player = world.player.body;
  const Monster* foe = nullptr;
  SquaredLength nearest = UINT64_MAX;
  for (const std::int32_t number : world.active) {
    if (const Monster& monster = world.monsters[number]; monster.in_line) [[unlikely]] {
      const Vec2 offset = monster.body.position - player.position;
      const SquaredLength distance =
          squared_length(offset) /
          static_cast<SquaredLength>(monster.wounds > monster.body.health ? 4 : 1);
      if (distance < nearest && notices(player_sight, player, offset)) {
        nearest = distance;
        foe = &monster;
      }
    }
  }
  return foe;
}

/// The middle of the nearest cell, at most two steps along a row or a column, that a foe cannot
/// see.
inline std::optional<Vec2> cover_from(const World& world, const Monster& foe) {
  const Terrain& terrain = world.terrain();
  const Cell here = world.player.cell;
  for (const bool far : {false, true}) {
    for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
      const Cell cell = far ? here + way + way : here + way;
      if (terrain.open(here + way) && terrain.open(cell) && !terrain.sees(foe.cell, cell)) {
        return centre_of(cell);
      }
    }
  }
  return std::nullopt;
}

inline PlayerSenses sense_as_player(const World& world, const Monster* foe) {
  const Player& player = world.player;
  const Vec2 here = player.body.position;
  PlayerSenses senses{.position = here,
                      .way = player.way,
                      .foe = std::nullopt,
                      .spit = std::nullopt,
                      .hit_from = player.hit_from,
                      .shells = player.shells,
                      .loaded = player.reload == 0,
                      .shot_speed = bolt_speed,
                      .stalled = world.tick - player.advanced_at};
  if (foe != nullptr) {
    senses.foe = Contact{foe->body.position - here, foe->velocity};
    senses.foe_stance = {foe->mind.tier(), foe->mind.tactic()};
    senses.cover = player.hit_from ? cover_from(world, *foe) : std::nullopt;
  }
  if (!world.player_mind.heeds_spits()) {
    return senses;
  }
  for (const Spit& spit : world.spits) {
    const Contact contact{spit.shot.position - here, spit.shot.velocity};
    if (Gunner::threatens(contact) && notices(player_sight, player.body, contact.offset) &&
        world.terrain().sees(player.cell, cell_of(spit.shot.position))) {
      senses.spit = contact;
      senses.spit_stance = {world.monsters[spit.monster].mind.tier(), spit.tactic};
      break;
    }
  }
  return senses;
}

}  // namespace brood::dungeon
