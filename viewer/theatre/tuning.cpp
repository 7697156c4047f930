#include "viewer/theatre/tuning.hpp"

#include <algorithm>
#include <numeric>

namespace brood::viewer {
namespace {

/// Each entry but the `kept` one takes its share of what is left, so that nothing is lost to
/// rounding.
void share_out(std::span<std::int32_t> table, std::size_t kept, std::int32_t total) {
  std::int32_t left = total - table[kept];
  std::int32_t weights = std::accumulate(table.begin(), table.end(), 0) - table[kept];
  const bool evenly = weights == 0;
  weights = evenly ? static_cast<std::int32_t>(table.size()) - 1 : weights;
  for (std::size_t entry = 0; entry < table.size() && weights > 0; ++entry) {
    if (entry != kept) {
      const std::int32_t weight = evenly ? 1 : table[entry];
      table[entry] = (2 * left * weight + weights) / (2 * weights);
      left -= table[entry];
      weights -= weight;
    }
  }
}

}  // namespace

Genome turned_to(Genome genome, Dial dial, std::int64_t rung) {
  const Gene& gene = *dial.gene;
  const std::span<std::int32_t> values = gene.in(genome);
  values[dial.part] = gene.value_at(rung);
  if (gene.kind == TraitKind::table) {
    share_out(values, dial.part, gene.range.max);
  } else if (gene.kind == TraitKind::pattern) {
    values[0] = std::max(values[0], 1);
    std::fill(std::find(values.begin(), values.end(), 0), values.end(), 0);
  }
  return genome;
}

Genome turned_by(const Genome& genome, Dial dial, int rungs) {
  const Gene& gene = *dial.gene;
  std::int32_t rung = gene.nearest_rung(dial.in(genome)) + rungs;
  if (gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern) {
    const bool last = dial.part + 1 == gene.size() || gene.in(genome)[dial.part + 1] == 0;
    const std::int32_t lowest = gene.kind == TraitKind::choice || (last && dial.part > 0) ? 0 : 1;
    const std::int32_t count = gene.top_rung() + 1 - lowest;
    rung = lowest + ((rung - lowest) % count + count) % count;
  }
  return turned_to(genome, dial, rung);
}

}  // namespace brood::viewer
