#include "evolve/tuner/space/component.hpp"

#include <algorithm>
#include <numeric>

#include "evolve/tuner/space/apportionment.hpp"

namespace brood {
namespace {

/// The others keep their proportions, or share alike if they had nothing.
void set_entry(std::span<std::int32_t> table, std::size_t part, std::int32_t value) {
  const std::int32_t total = std::accumulate(table.begin(), table.end(), 0);
  std::vector<double> shares(table.begin(), table.end());
  if (table[part] == total) {
    std::fill(shares.begin(), shares.end(), 1);
  }
  shares[part] = 0;
  apportion(total - value, shares, table);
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
