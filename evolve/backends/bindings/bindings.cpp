#include "evolve/backends/bindings/bindings.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/space/gene_text.hpp"

namespace brood {

std::optional<DataValue> value_for(const Gene& gene, const Slot& slot) {
  if (gene.one_number()) {
    const std::optional<WrittenNumber> number = slot.number();
    return number ? std::optional<DataValue>(number->value) : std::nullopt;
  }
  if (gene.is_flag) {
    const std::optional<bool> flag = slot.flag();
    return flag ? std::optional<DataValue>(*flag) : std::nullopt;
  }
  return slot.text;
}

// A gene has nine digits at most, and a file's value that has more is kept as long as it rounds to
// the gene's.
DataValue value_to_write(const Gene& gene, std::int32_t value, const DataValue& was, int decimals) {
  if (!gene.one_number()) {
    const std::string& label = gene.labels.at(value);
    return gene.is_flag ? DataValue(label == flag_text(true)) : DataValue(label);
  }
  const double old = std::get<double>(was);
  if (gene.scales) {
    return gene.in_unit(value) == 1 ? old : rounded_to(old * gene.in_unit(value), decimals);
  }
  const bool is_kept = gene.fractional() && std::round(gene.scaled(old)) == value;
  return is_kept ? old : gene.in_unit(value);
}

// A gene that was bound to no file had its default. What a scale held is written with the decimals
// to which it rounds.
std::optional<BredValue> bred_value(const Gene& gene, const Genome& genome,
                                    const BoundValue& place) {
  const auto held = gene.held.find(place.label);
  const Slot then{.text = held != gene.held.end()
                              ? held->second
                              : (gene.scales ? "" : values_text(gene, gene.baseline))};
  const std::optional<DataValue> was = value_for(gene, then);
  if (!was) {
    return std::nullopt;
  }
  return BredValue{*was, value_to_write(gene, genome[gene.offset], *was,
                                        then.number().value_or(WrittenNumber()).decimals)};
}

bool Bindings::has_rungs() const {
  return std::any_of(genes.begin(), genes.end(), std::mem_fn(&Binding::is_by_rung));
}

}  // namespace brood
