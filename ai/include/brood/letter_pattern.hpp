// Letter patterns: `r l u d` move, `x` waits and `.` ends.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "brood/angle.hpp"
#include "brood/detail/pattern_text.hpp"

namespace brood {

/// In the order of `letter_alphabet`.
enum class Letter : std::int32_t { end, right, left, up, down, wait };

inline constexpr std::string_view letter_alphabet = ".rludx";

/// Unused places hold `Letter::end`.
using LetterPattern = std::array<Letter, 12>;

/// Nothing if `text` has another character, too many letters, or anything after a `.`.
constexpr std::optional<LetterPattern> parse_letters(std::string_view text) {
  return detail::parse_pattern<LetterPattern>(text, letter_alphabet);
}

/// The way that a letter moves on the screen; nothing for one that does not move.
constexpr std::optional<Angle> direction_of(Letter letter) {
  switch (letter) {
    case Letter::right:
      return Angle{};
    case Letter::left:
      return half_turn;
    case Letter::up:
      return -quarter_turn;
    case Letter::down:
      return quarter_turn;
    case Letter::wait:
    case Letter::end:
      break;
  }
  return std::nullopt;
}

}  // namespace brood
