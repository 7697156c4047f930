// A state machine: states, guarded transitions and the time spent in a state. To nest machines,
// advance the inner one only while the outer is in the state that owns it.
#pragma once

#include <concepts>

#include "brood/ticks.hpp"

namespace brood {

template <class State>
struct Transition {
  State from;
  State to;
  bool guard = false;
  bool from_any = false;
};

template <class State>
constexpr Transition<State> when(bool guard, State from, State to) {
  return {from, to, guard, false};
}

/// A transition from every other state.
template <class State>
constexpr Transition<State> whenever(bool guard, State to) {
  return {to, to, guard, true};
}

template <class State>
class StateMachine {
 public:
  constexpr explicit StateMachine(State first = State{}) : state_(first) {}

  [[nodiscard]] constexpr State state() const { return state_; }

  /// Zero on the tick that the state was entered.
  [[nodiscard]] constexpr Ticks time_in_state() const { return time_; }

  constexpr void enter(State state) {
    state_ = state;
    time_ = 0;
  }

  /// One tick: takes the first transition that leaves this state and whose guard holds. Returns
  /// whether it took one.
  template <std::same_as<Transition<State>>... Transitions>
  constexpr bool advance(Transitions... transitions) {
    ++time_;
    return (take(transitions) || ...);
  }

  /// Makes `hub` a "choose" state that holds all transitions in one place: on reaching it, the
  /// machine goes straight on to whatever `choose()` returns.
  template <class Choose>
  constexpr void resolve(State hub, Choose&& choose) {
    if (state_ == hub) {
      enter(choose());
    }
  }

 private:
  constexpr bool take(Transition<State> transition) {
    if (!transition.guard || (state_ == transition.from) == transition.from_any) {
      return false;
    }
    enter(transition.to);
    return true;
  }

  State state_;
  Ticks time_ = 0;
};

}  // namespace brood
