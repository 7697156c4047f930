#include "viewer/theatre/tuning.hpp"

#include <algorithm>

#include "evolve/genes/table_entry.hpp"

namespace brood::viewer {

Genome turned_to(Genome genome, Dial dial, std::int64_t rung) {
  const Gene& gene = *dial.gene;
  const std::span<std::int32_t> values = gene.in(genome);
  if (gene.kind == TraitKind::table) {
    set_entry(values, dial.part, gene.value_at(rung));
  } else {
    values[dial.part] = gene.value_at(rung);
  }
  if (gene.kind == TraitKind::pattern) {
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
