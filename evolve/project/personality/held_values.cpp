#include "evolve/project/personality/held_values.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/data/number_text.hpp"

namespace brood {
namespace {

/// Whether each value that both have is the old one times the scale, as near as it is written.
bool is_applied(const Gene& old, double scale, const Gene& now) {
  return std::all_of(now.held.begin(), now.held.end(), [&](const auto& held) {
    const auto was = old.held.find(held.first);
    const auto before =
        was != old.held.end() ? read_number_text(was->second, DecimalMark::point) : std::nullopt;
    const auto after = read_number_text(held.second, DecimalMark::point);
    return !before || !after ||
           rounded_to(before->value * scale, std::max(before->decimals, after->decimals)) ==
               after->value;
  });
}

}  // namespace

Personality rebased(Personality personality, const GeneSet& now) {
  for (const Gene* old : personality.declared.all()) {
    std::int32_t& value = personality.genome[old->offset];
    for (const Gene* gene : old->scales ? now.all() : std::vector<const Gene*>()) {
      if (!gene->scales || lower_case(gene->name) != lower_case(old->name) ||
          gene->held == old->held) {
        continue;
      }
      if (is_applied(*old, old->in_unit(value), *gene)) {
        value = old->baseline[0];
      } else {
        personality.notes.push_back(
            "the values that " + gene->name +
            " scales have changed since it was bred; it scales them as they are now");
      }
    }
  }
  return personality;
}

}  // namespace brood
