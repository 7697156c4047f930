#include "evolve/project/personality/held_values.hpp"

#include <algorithm>

namespace brood {
namespace {

/// Whether all the places that a scale was bred for hold what it was bred from, or what it makes of
/// that.
bool all_hold(DataValue BredValue::*part, const Personality& personality, const Gene& old,
              const Gene& now, const Binding& binding) {
  return std::all_of(binding.values.begin(), binding.values.end(), [&](const BoundValue& place) {
    const std::optional<BredValue> bred = bred_value(old, personality.genome, place);
    return !place.serves(personality.bred_as) || !bred ||
           (*bred).*part == value_for(now, place.slot);
  });
}

}  // namespace

Personality rebased(Personality personality, const GeneSet& now, const Bindings* bindings) {
  for (const Gene* old : personality.declared.all()) {
    for (std::size_t index = 0;
         old->scales && bindings != nullptr && index < bindings->genes.size(); ++index) {
      const Binding& binding = bindings->genes[index];
      if (lower_case(binding.gene) != lower_case(old->name) ||
          all_hold(&BredValue::was, personality, *old, now.named(binding.gene), binding)) {
        continue;
      }
      if (all_hold(&BredValue::wanted, personality, *old, now.named(binding.gene), binding)) {
        personality.genome[old->offset] = old->baseline[0];
      } else {
        personality.notes.push_back(
            "the values that " + old->name +
            " scales have changed since it was bred; it scales them as they are now");
      }
    }
  }
  return personality;
}

}  // namespace brood
