// A life cycle, from morphing to dead.
#pragma once

#include <cstdint>

#include "brood/state_machine.hpp"

namespace brood {

enum class Life : std::uint8_t { morphing, eating, hunting, wandering, converging, dying, dead };

struct LifeSigns {
  bool fatal_hit = false;
  bool sees_food = false;
  bool at_food = false;
  bool drawn = false;  // to some place, such as its group or where it remembers food
};

struct LifeTimes {
  Ticks morphing = 18;
  Ticks eating = 12;
  Ticks dying = 12;
};

class LifeCycle {
 public:
  [[nodiscard]] constexpr Life state() const { return machine_.state(); }
  [[nodiscard]] constexpr Ticks time_in_state() const { return machine_.time_in_state(); }
  [[nodiscard]] constexpr bool alive() const { return state() < Life::dying; }

  /// One tick. A fatal hit sends any living state to dying, which runs its course.
  constexpr Life advance(const LifeSigns& signs, const LifeTimes& times = {}) {
    using enum Life;
    const Ticks time = time_in_state() + 1;
    machine_.advance(
        whenever(signs.fatal_hit && alive(), dying), when(time >= times.dying, dying, dead),
        when(time >= times.morphing, morphing, wandering),
        when(time >= times.eating, eating, signs.sees_food ? hunting : wandering),
        when(signs.at_food, hunting, eating), when(!signs.sees_food, hunting, wandering),
        when(signs.sees_food, wandering, hunting), when(signs.sees_food, converging, hunting),
        when(signs.drawn, wandering, converging), when(!signs.drawn, converging, wandering));
    return state();
  }

 private:
  StateMachine<Life> machine_{Life::morphing};
};

}  // namespace brood
