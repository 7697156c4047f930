#include "evolve/tuner/space/component.hpp"

#include <algorithm>
#include <numeric>

namespace brood {
namespace {

// Rounding the running sum keeps the total exact.
void set_entry(std::span<std::int32_t> table, std::size_t part, std::int32_t value) {
  const std::int32_t total = std::accumulate(table.begin(), table.end(), 0);
  const bool even = table[part] == total;
  const std::int64_t before = even ? std::ssize(table) - 1 : total - table[part];
  std::int64_t running = 0;
  std::int32_t given = 0;
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (i != part) {
      running += even ? 1 : table[i];
      table[i] =
          static_cast<std::int32_t>((running * (total - value) + before / 2) / before) - given;
      given += table[i];
    }
  }
  table[part] = value;
}

}  // namespace

Genome Component::set_to(Genome genome, std::int64_t grid_index) const {
  const std::span<std::int32_t> values = gene->in(genome);
  if (gene->kind == TraitKind::table) {
    set_entry(values, part, gene->value_at(grid_index));
  } else {
    values[part] = gene->value_at(grid_index);
  }
  if (gene->kind == TraitKind::pattern) {
    values[0] = std::max(values[0], 1);
    std::fill(std::find(values.begin(), values.end(), 0), values.end(), 0);
  }
  return genome;
}

Genome Component::moved_by(const Genome& genome, int grid_steps) const {
  std::int32_t grid_index = grid_index_in(genome) + grid_steps;
  if (gene->kind == TraitKind::choice || gene->kind == TraitKind::pattern) {
    const bool last = part + 1 == gene->size() || gene->in(genome)[part + 1] == 0;
    const std::int32_t lowest = gene->kind == TraitKind::choice || (last && part > 0) ? 0 : 1;
    const std::int32_t count = gene->last_grid_index() + 1 - lowest;
    grid_index = lowest + ((grid_index - lowest) % count + count) % count;
  }
  return set_to(genome, grid_index);
}

}  // namespace brood
