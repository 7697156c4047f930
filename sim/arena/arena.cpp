#include "sim/arena/arena.hpp"

namespace brood {

Values hand_set_values(std::span<const Trait> traits) {
  Values values;
  for (const Trait& trait : traits) {
    values.insert(values.end(), trait.defaults().begin(), trait.defaults().end());
  }
  return values;
}

Values Arena::hand_set() const {
  Values values;
  for (const Role& role : enemies) {
    const Values own = hand_set_values(role.traits);
    values.insert(values.end(), own.begin(), own.end());
  }
  return values;
}

}  // namespace brood
