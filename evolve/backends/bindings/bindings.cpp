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
DataValue value_to_write(const Gene& gene, std::int32_t value, const BoundValue& place,
                         const DataValue& was) {
  if (!gene.one_number()) {
    const std::string& label = gene.labels.at(value);
    return gene.is_flag ? DataValue(label == flag_text(true)) : DataValue(label);
  }
  const double old = std::get<double>(was);
  if (gene.scales) {
    return gene.in_unit(value) == 1 ? old : rounded_to(old * gene.in_unit(value), place.decimals);
  }
  const bool is_kept = gene.fractional() && std::round(gene.scaled(old)) == value;
  return is_kept ? old : gene.in_unit(value);
}

void sort_edits(std::vector<Edit>& edits) {
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& a, const Edit& b) { return a.begin < b.begin; });
}

}  // namespace brood
