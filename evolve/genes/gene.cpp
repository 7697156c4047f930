#include "evolve/genes/gene.hpp"

#include <algorithm>

namespace brood {

Gene::Gene(const Trait& trait, std::string dotted_name)
    : name(std::move(dotted_name)),
      kind(trait.kind),
      range(trait.range),
      scale(detail::in_thousandths(trait.kind) ? 1000 : 1),
      free_up_to(trait.range.min),
      cost(trait.cost),
      unit(trait.unit),
      meaning(trait.meaning),
      labels(trait.labels.begin(), trait.labels.end()),
      rows(trait.rows.begin(), trait.rows.end()),
      alphabet(trait.alphabet),
      baseline(trait.defaults().begin(), trait.defaults().end()) {}

std::int32_t Gene::top_rung() const {
  if (!ladder.empty()) {
    return static_cast<std::int32_t>(ladder.size()) - 1;
  }
  return static_cast<std::int32_t>((std::int64_t{range.max} - range.min + range.step - 1) /
                                   range.step);
}

std::int32_t Gene::value_at(std::int64_t rung) const {
  if (!ladder.empty()) {
    return ladder[std::clamp<std::int64_t>(rung, 0, top_rung())];
  }
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(range.min + rung * range.step, range.min, range.max));
}

std::int32_t Gene::nearest_rung(std::int32_t value) const {
  if (value >= range.max) {
    return top_rung();
  }
  if (!ladder.empty()) {
    return static_cast<std::int32_t>(std::lower_bound(ladder.begin(), ladder.end(), value) -
                                     ladder.begin());
  }
  return static_cast<std::int32_t>((std::int64_t{value} - range.min + range.step / 2) / range.step);
}

std::int32_t Gene::points(std::int32_t value) const {
  return static_cast<std::int32_t>(((std::int64_t{value} - free_up_to) * cost + range.step - 1) /
                                   range.step);
}

}  // namespace brood
