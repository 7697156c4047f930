#include "sim/arenas/forage/world.hpp"

#include <bit>

#include "sim/arena/streams.hpp"

namespace brood::forage {

World::World(const Setup& prepared, Cast cast, Seed seed)
    : setup(&prepared),
      meadow(&layout_for(seed, prepared.meadows)),
      personality(cast.next_enemy<AlienPersonality>(alien_traits)),
      skill(personality_from<PlayerSkill>(player_traits, cast.player)),
      growth_random(world_stream(seed)),
      player(centre_of(meadow->start)),
      player_mind(player_stream(seed)) {
  flavour = growth_random.between(0, 100);
  const std::size_t patches = meadow->patches.size();
  next_patch = growth_random.below(static_cast<std::int32_t>(patches));
  const std::size_t first = growth_random.below(static_cast<std::int32_t>(patches));
  for (std::size_t i = 0; i < patches; i += 3) {
    const std::size_t patch = (first + i) % patches;
    fertile.push_back(patch);
    grown[patch] = (1U << meadow->patches[patch].slots.size()) - 1;
  }
  for (std::int32_t number = 0; number < alien_count; ++number) {
    Alien& alien = aliens[number];
    alien.birth_random = mind_stream(seed, number);
    alien.genes[taste] = growth_random.between(0, 100);
    alien.genes[pace] = growth_random.between(30, 70);
    hatch(alien, {});
  }
  tally.first_digestion = total_digestion();
}

std::int32_t World::total_digestion() const {
  std::int32_t total = 0;
  for (const Alien& alien : aliens) {
    total += digestion(alien);
  }
  return total;
}

std::optional<Crystal> World::crystal_seen(Vec2 eye, std::int32_t radius) const {
  std::optional<Crystal> found;
  SquaredLength nearest = squared(Fixed::whole(radius)) + 1;
  const Fixed patch_reach = Fixed::whole(radius) + patch_radius;
  for (std::size_t number = 0; number < meadow->patches.size(); ++number) {
    const Patch& patch = meadow->patches[number];
    if (grown[number] == 0 || !in_box(patch.site.centre() - eye, patch_reach) ||
        !terrain().sees(cell_of(eye), patch.site.cell())) {
      continue;
    }
    for (std::uint32_t slots = grown[number]; slots != 0; slots &= slots - 1) {
      const auto slot = static_cast<std::size_t>(std::countr_zero(slots));
      if (const Vec2 offset = patch.slots[slot] - eye; squared_length(offset) < nearest) {
        nearest = squared_length(offset);
        found = Crystal{number, slot, offset};
      }
    }
  }
  return found;
}

void World::hatch(Alien& alien, const AlienMind::Memory& memory) const {
  const std::vector<Cell>& nests = meadow->nests;
  alien.position =
      centre_of(nests[alien.birth_random.below(static_cast<std::int32_t>(nests.size()))]);
  alien.mind = AlienMind(Random(alien.birth_random.bits(), 0), memory);
  alien.energy = 50 * personality.stamina;
  alien.digested = 0;
  alien.born_at = tick;
  alien.dies_at = tick + personality.lifespan * alien.birth_random.between(60, 140) / 100;
  alien.shot = false;
}

}  // namespace brood::forage
