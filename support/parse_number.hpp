#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace brood {

/// Nothing unless the whole text is one finite number.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() && std::isfinite(value)
             ? std::optional(value)
             : std::nullopt;
}

}  // namespace brood
