#include "sim/arenas/forage/world.hpp"

#include <bit>

#include "sim/arena/streams.hpp"

namespace brood::forage {

World::World(const Setup& prepared, Parameters parameters, Seed seed)
    : setup(&prepared),
      meadow(&layout_for(seed, prepared.meadows)),
      personality(parameters.next_enemy<AlienPersonality>(alien_traits)),
      skill(personality_from<PlayerSkill>(player_traits, parameters.player)),
      growth_random(world_stream(seed)),
      player(centre_of(meadow->start)),
      player_mind(player_stream(seed)) {
  flavour = growth_random.between(0, 100);
  const std::size_t patches = meadow->patches.size();
  next_patch = growth_random.below(static_cast<std::int32_t>(patches));
  const std::size_t first = growth_random.below(static_cast<std::int32_t>(patches));
  constexpr std::size_t one_fertile_in = 5;
  for (std::size_t i = 0; i < patches; i += one_fertile_in) {
    const std::size_t patch = (first + i) % patches;
    fertile.push_back(patch);
    set_grown(patch, (1U << meadow->patches[patch].slots.size()) - 1);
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
  std::uint32_t patches = meadow->outlook.patches_near(cell_of(eye), radius) & bearing;
  if (patches == 0) {
    return std::nullopt;
  }
  // With the patch and the slot as its last two digits, the least rank is the first of the nearest,
  // and is found without a branch.
  constexpr std::uint64_t base = 16;
  std::uint64_t least = UINT64_MAX;
  for (; patches != 0; patches &= patches - 1) {
    const auto patch = static_cast<std::uint32_t>(std::countr_zero(patches));
    const std::vector<Vec2>& places = meadow->patches[patch].slots;
    for (std::uint32_t slots = grown[patch]; slots != 0; slots &= slots - 1) {
      const auto slot = static_cast<std::uint32_t>(std::countr_zero(slots));
      least = std::min(least, (squared_length(places[slot] - eye) * base + patch) * base + slot);
    }
  }
  if (least / (base * base) > squared(Fixed::whole(radius))) {
    return std::nullopt;
  }
  const std::size_t patch = least / base % base;
  const std::size_t slot = least % base;
  return Crystal{patch, slot, meadow->patches[patch].slots[slot] - eye};
}

Vec2 World::any_nest(Alien& alien) const {
  const std::vector<Cell>& nests = meadow->nests;
  return centre_of(nests[alien.birth_random.below(static_cast<std::int32_t>(nests.size()))]);
}

void World::hatch(Alien& alien, const AlienMind::Memory& memory) const {
  alien.position = any_nest(alien);
  alien.mind = AlienMind(Random(alien.birth_random.bits(), 0), memory);
  alien.haste = 70 + alien.genes[pace] * 6 / 10;
  alien.energy = 50 * personality.stamina;
  alien.digested = 0;
  alien.born_at = tick;
  alien.dies_at = tick + personality.lifespan * alien.birth_random.between(60, 140) / 100;
  alien.shot = false;
}

}  // namespace brood::forage
