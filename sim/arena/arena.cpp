#include "sim/arena/arena.hpp"

namespace brood {

Values Role::hand_set() const {
  Values values;
  for (const Trait& trait : traits) {
    values.insert(values.end(), trait.defaults().begin(), trait.defaults().end());
  }
  return values;
}

Values Arena::hand_set() const {
  Values values;
  for (const Role& role : enemies) {
    const Values own = role.hand_set();
    values.insert(values.end(), own.begin(), own.end());
  }
  return values;
}

}  // namespace brood
