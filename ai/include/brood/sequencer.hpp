// Sequencing: playing one pattern after another. The caller says which comes next, at random or by
// personality or situation, and may cut one short when danger comes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "brood/ticks.hpp"

namespace brood {

class Sequencer {
 public:
  /// This tick's step, each step being held for `hold` ticks. A pattern is an array that ends at
  /// its first default-valued step. `patterns(i)` gives pattern i, and `choose()` the number of the
  /// one to begin whenever none is running.
  template <class Patterns, class Choose>
  constexpr auto next(const Patterns& patterns, Ticks hold, Choose&& choose) {
    if (!running_) {
      pattern_ = choose();
      step_ = 0;
      held_ = 0;
      running_ = true;
    }
    const auto& pattern = patterns(pattern_);
    const auto step = pattern[step_];
    if (++held_ >= hold) {
      held_ = 0;
      ++step_;
      running_ = step_ < pattern.size() && pattern[step_] != decltype(step){};
    }
    return step;
  }

  /// The same, for one pattern played over and over.
  template <class Pattern>
  constexpr auto next(const Pattern& pattern, Ticks hold) {
    return next([&](std::int32_t) -> const Pattern& { return pattern; }, hold, [] { return 0; });
  }

  /// Drops the running pattern, so that the next tick begins another.
  constexpr void interrupt() { running_ = false; }

  [[nodiscard]] constexpr bool running() const { return running_; }
  /// Whether the next tick is the first of a step.
  [[nodiscard]] constexpr bool between_steps() const { return held_ == 0 || !running_; }

 private:
  std::int32_t pattern_ = 0;
  std::uint32_t step_ = 0;
  Ticks held_ = 0;
  bool running_ = false;
};

}  // namespace brood
