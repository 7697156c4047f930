#include "evolve/data/number_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "support/parse_number.hpp"

namespace brood {

bool may_part_thousands(std::string_view text) {
  text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  const std::size_t mark = text.find_first_not_of("0123456789");
  return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text[0] != '0' &&
         (text[mark] == '.' || text[mark] == ',') &&
         text.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
}

std::optional<WrittenNumber> read_number_text(std::string_view text, DecimalMark mark) {
  constexpr int most_decimals = 400;
  const bool has_comma = text.find(',') != std::string_view::npos;
  if (may_part_thousands(text) && mark != (has_comma ? DecimalMark::comma : DecimalMark::point)) {
    return std::nullopt;
  }
  if (has_comma && mark == DecimalMark::point) {
    return std::nullopt;
  }
  std::string digits(text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0));
  std::replace(digits.begin(), digits.end(), ',', '.');
  const std::optional<double> value = parse_number<double>(digits);
  if (!value) {
    return std::nullopt;
  }
  const std::size_t exponent = std::min(digits.find_first_of("eE"), digits.size());
  const std::size_t after_point = std::min(digits.find('.'), exponent - 1) + 1;
  const std::string power =
      digits.substr(std::min(digits.find_first_not_of("eE+", exponent), digits.size()));
  const std::int64_t decimals =
      static_cast<std::int64_t>(exponent - after_point) - parse_number<int>(power).value_or(0);
  return WrittenNumber{*value,
                       static_cast<int>(std::clamp<std::int64_t>(decimals, 0, most_decimals))};
}

// Fifteen digits hide the error of a product, so 5 times 1.1 is a half too.
double rounded_to(double value, int decimals) {
  const auto number_in = [value](const std::string& text) {
    return parse_number<double>(text).value_or(value);
  };
  const double scaled = number_in(fmt::format("{:.15g}", value * std::pow(10.0, decimals)));
  return std::abs(scaled) < 1e15 && decimals < 300
             ? number_in(fmt::format("{:.0f}e-{}", std::round(scaled), decimals)) + 0.0
             : value;
}

std::string number_with_decimals(double value, int decimals) {
  std::array<char, 400> digits{};
  std::string text(
      digits.data(),
      std::to_chars(digits.begin(), digits.end(), value + 0.0, std::chars_format::fixed).ptr);
  if (decimals > 0) {
    text += text.find('.') == std::string::npos ? "." : "";
    text.resize(std::max(text.size(), text.find('.') + 1 + decimals), '0');
  }
  return text;
}

}  // namespace brood
