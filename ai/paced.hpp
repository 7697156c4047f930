// What the C API's minds share: their place in a brood_mind, and thinking at their own rate in a
// game that runs at another.
#pragma once

#include <cstring>
#include <new>
#include <optional>
#include <type_traits>

#include "brood/angle.hpp"
#include "brood/brood.h"
#include "brood/contact.hpp"
#include "brood/random.hpp"
#include "brood/ticks.hpp"

namespace brood::c_api {

inline Vec2 vec_of(brood_vec v) { return {Fixed::from_raw(v.x), Fixed::from_raw(v.y)}; }
inline Random random_of(const brood_birth& birth) { return {birth.seed, birth.stream}; }

inline std::optional<Vec2> offset_of(const brood_contact& contact) {
  return contact.sensed ? std::optional(vec_of(contact.offset)) : std::nullopt;
}
inline std::optional<Angle> angle_of(const brood_bearing& bearing) {
  return bearing.sensed ? std::optional(Angle::from_raw(bearing.angle)) : std::nullopt;
}

class Pace {
 public:
  explicit Pace(std::int32_t rate) : rate_(rate) {}

  /// Call once in each of the game's ticks.
  bool time_to_think() {
    const bool due = credit_ < ticks_per_minute;
    credit_ = (credit_ + ticks_per_minute) % rate_;
    last_.attack = false;
    return due;
  }

  [[nodiscard]] Fixed per_thought(brood_fixed per_tick) const {
    return scaled(per_tick, rate_, ticks_per_minute);
  }
  [[nodiscard]] Vec2 per_thought(brood_vec v) const { return {per_thought(v.x), per_thought(v.y)}; }
  [[nodiscard]] Ticks thoughts_in(std::int32_t ticks) const {
    return scaled(ticks, ticks_per_minute, rate_).raw();
  }
  [[nodiscard]] std::optional<Contact> contact_of(const brood_contact& contact) const {
    return contact.sensed
               ? std::optional(Contact{vec_of(contact.offset), per_thought(contact.velocity)})
               : std::nullopt;
  }

  /// Its step is spread over the ticks until the next.
  template <class State>
  void decided(Vec2 step, Angle facing, std::optional<Angle> attack, State state) {
    last_ = {{scaled(step.x.raw(), ticks_per_minute, rate_).raw(),
              scaled(step.y.raw(), ticks_per_minute, rate_).raw()},
             static_cast<brood_angle>(facing.raw()),
             attack.has_value(),
             static_cast<brood_angle>(attack.value_or(Angle{}).raw()),
             static_cast<std::int32_t>(state)};
  }
  [[nodiscard]] const brood_decision& decision() const { return last_; }

 private:
  static Fixed scaled(std::int64_t raw, std::int32_t times, std::int32_t over) {
    return Fixed::from_raw(static_cast<std::int32_t>(raw * times / over));
  }

  std::int32_t rate_;
  std::int32_t credit_ = 0;
  brood_decision last_{};
};

/// `Pending` holds what happens between thoughts, such as a hit, so that none is missed.
template <class Personality, class Mind, class Pending>
struct Paced {
  Personality self;
  Mind mind;
  Pace pace;
  Pending pending{};
};

template <class Personality>
Personality personality_at(const void* exported) {
  Personality personality;
  std::memcpy(static_cast<void*>(&personality), exported, sizeof personality);
  return personality;
}

template <class State, class Personality, class Mind>
bool start(brood_mind* holder, const Personality& self, const Mind& mind,
           const brood_birth& birth) {
  static_assert(sizeof(State) <= sizeof(brood_mind) && std::is_trivially_copyable_v<State>);
  if (birth.ticks_per_minute < ticks_per_minute || birth.ticks_per_minute > 60'000) {
    return false;
  }
  new (holder) State{self, mind, Pace(birth.ticks_per_minute)};
  return true;
}

template <class State>
State& state_in(brood_mind* holder) {
  return *std::launder(static_cast<State*>(static_cast<void*>(holder)));
}

}  // namespace brood::c_api
