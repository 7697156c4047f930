// Number patterns: 1 right, 2 down, 3 left, 4 up, and -1 ends.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "brood/angle.hpp"
#include "brood/sequencer.hpp"

namespace brood {

enum class Number : std::int32_t { end, right, down, left, up };

/// As text, such as "1122.", a dot stands for the -1.
inline constexpr std::string_view number_alphabet = ".1234";

/// Unused places hold `Number::end`.
using NumberPattern = std::array<Number, 12>;

/// Nothing if there is another number, too many, or anything after a -1.
constexpr std::optional<NumberPattern> number_pattern(std::initializer_list<std::int32_t> numbers) {
  NumberPattern pattern{};
  std::size_t count = 0;
  for (const std::int32_t number : numbers) {
    if (number == -1 && count + 1 == numbers.size()) {
      break;
    }
    if (number < 1 || number > 4 || count == pattern.size()) {
      return std::nullopt;
    }
    pattern[count++] = static_cast<Number>(number);
  }
  return pattern;
}

class NumberWalker {
 public:
  /// This tick's step: `stride` at once on the first of every `period` ticks.
  constexpr Vec2 hop(const NumberPattern& pattern, Fixed stride = Fixed::whole(10),
                     Ticks period = 18) {
    const bool due = sequencer_.between_steps();
    const Vec2 step = glide(pattern, stride, period);
    return due ? step : Vec2{};
  }

  /// This tick's step: `speed` on every tick, each number lasting `period` of them.
  constexpr Vec2 glide(const NumberPattern& pattern, Fixed speed, Ticks period) {
    const Number number = sequencer_.next(pattern, period);
    if (number == Number::end) {
      return {};
    }
    facing_ = Angle::degrees(90 * (static_cast<std::int32_t>(number) - 1));
    return toward(facing_, speed);
  }

  /// The way of its last step.
  [[nodiscard]] constexpr Angle facing() const { return facing_; }

 private:
  Sequencer sequencer_;
  Angle facing_;
};

}  // namespace brood
