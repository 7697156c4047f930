#include "sim/arenas/dungeon/world.hpp"

#include <algorithm>

#include "sim/arena/streams.hpp"

namespace brood::dungeon {
namespace {

constexpr std::int32_t first_shells = 4;

/// The parameters have one personality for all kinds, or one for each.
Breeds breeds_of(Parameters parameters) {
  Breeds breeds;
  for (const Type kind : {bat, guard, stalker}) {
    const MonsterPersonality own = parameters.enemies.empty()
                                       ? breeds[bat].personality
                                       : parameters.next_enemy<MonsterPersonality>(monster_traits);
    breeds[kind] = {own, {Fixed::whole(sight_of(kind, own)), own.field_of_view}};
  }
  return breeds;
}

std::array<ThingType, type_count> thing_types(const Breeds& breeds) {
  const auto type = [](int radius, int height, int mass, int toughness, Fixed speed,
                       Sprite sprite) {
    return ThingType{Fixed::whole(radius),    height, mass, toughness, speed,
                     static_cast<int>(sprite)};
  };
  const auto of = [&](Type kind) -> const MonsterPersonality& { return breeds[kind].personality; };
  return {type(4, 8, 1, of(bat).toughness / 2, of(bat).speed, Sprite::bat),
          type(6, 14, 6, of(guard).toughness, of(guard).speed, Sprite::guard),
          type(5, 12, 3, of(stalker).toughness, of(stalker).speed, Sprite::stalker),
          type(player_radius, 14, 4, 100, player_speed, Sprite::hero),
          type(4, 8, 1, 0, {}, Sprite::gem),
          type(4, 8, 1, 0, {}, Sprite::shells)};
}

}  // namespace

World::World(const Setup& prepared, Parameters parameters, Seed seed)
    : setup(&prepared),
      breeds(breeds_of(parameters)),
      skill(personality_from<PlayerSkill>(player_traits, parameters.player)),
      types(thing_types(breeds)),
      player_mind(player_stream(seed)) {
  Random random = world_stream(seed);
  encounter = &layout_for(seed, prepared.encounters);
  const auto thing = [&](Type type, Cell cell) {
    return Thing{.position = centre_of(cell),
                 .facing = random.angle(),
                 .type = type,
                 .health = types[type].toughness};
  };

  player.body = thing(hero, encounter->start);
  player.cell = encounter->start;
  player.shells = first_shells;
  footprints.tread(player.cell);
  find_way();
  for (const Mark& mark : encounter->pickups) {
    pickups.push_back(thing(mark.kind == MarkKind::gem ? gem : shells, mark.cell));
    gems_left += mark.kind == MarkKind::gem ? 1 : 0;
  }
  for (const Lair& lair : encounter->lairs) {
    const std::size_t number = monsters.size();
    Monster monster;
    monster.body = thing(static_cast<Type>(lair.tier), lair.cell);
    monster.radius = type_of(monster.body).radius;
    monster.cell = lair.cell;
    monster.entered = monster.body.position;
    monster.mind = MonsterMind(lair.tier, monster.body.facing, mind_stream(seed, number));
    monster.weapon_random = weapon_stream(seed, number);
    monsters.push_back(monster);
    sectors.place(static_cast<std::int32_t>(number), prepared.rooms.at(lair.cell));
  }
  raise_alarm(prepared.rooms.at(player.cell));
}

void World::raise_alarm(Sector sector) {
  const auto& alarms = encounter->alarms;
  for (auto alarm = std::lower_bound(alarms.begin(), alarms.end(), std::pair(sector, no_sector));
       alarm != alarms.end() && alarm->first == sector; ++alarm) {
    sectors.each_in(alarm->second, [this](std::int32_t monster) {
      if (!monsters[monster].awake) {
        monsters[monster].awake = true;
        monsters[monster].in_line = terrain().sees(monsters[monster].cell, player.cell);
        active.push_back(monster);
      }
    });
  }
}

}  // namespace brood::dungeon
