// Patterns as text, one character a step.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace brood::detail {

/// `Pattern` is an array of an enum in the order of `alphabet`, whose first character ends a
/// pattern. Nothing if `text` has another character, too many, or anything after its end.
template <class Pattern>
constexpr std::optional<Pattern> parse_pattern(std::string_view text, std::string_view alphabet) {
  if (text.ends_with(alphabet[0])) {
    text.remove_suffix(1);
  }
  Pattern pattern{};
  if (text.size() > pattern.size()) {
    return std::nullopt;
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t step = alphabet.find(text[i], 1);
    if (step == std::string_view::npos) {
      return std::nullopt;
    }
    pattern[i] = static_cast<typename Pattern::value_type>(step);
  }
  return pattern;
}

}  // namespace brood::detail
