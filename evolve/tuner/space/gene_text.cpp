#include "evolve/tuner/space/gene_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/document/json.hpp"

namespace brood {

std::string values_text(const Gene& gene, std::span<const std::int32_t> values) {
  if (gene.kind == TraitKind::choice) {
    return gene.labels[values[0]];
  }
  std::string text;
  for (const std::int32_t value : values) {
    if (gene.kind != TraitKind::pattern) {
      text += (text.empty() ? "" : "/") + number_text(gene, value);
    } else if (value != 0) {
      text += gene.alphabet[value];
    }
  }
  return gene.kind == TraitKind::pattern ? text + gene.alphabet[0] : text;
}

std::string number_text(const Gene& gene, std::int32_t value) {
  return fmt::format("{}", gene.in_unit(value));
}

std::string number_literal(const Gene& gene, std::int32_t value) {
  // Godot reads only a number's first 18 digits, and counts the zeros among them.
  constexpr int most_written_out = 9;
  if (gene.decimals > most_written_out) {
    return real_literal(gene.in_unit(value));
  }
  std::string digits = std::to_string(std::abs(std::int64_t{value}));
  if (gene.fractional()) {
    const auto decimals = static_cast<std::size_t>(gene.decimals);
    digits.insert(0, decimals + 1 - std::min(digits.size(), decimals + 1), '0');
    digits.insert(digits.size() - decimals, ".");
    digits.erase(digits.find_last_not_of('0') + 1);
    digits += digits.back() == '.' ? "0" : "";
  }
  return value < 0 ? "-" + digits : digits;
}

std::string range_text(const Gene& gene) {
  if (gene.listed) {
    Names numbers;
    for (const std::int32_t value : gene.knots) {
      numbers.push_back(number_text(gene, value));
    }
    return listed(numbers);
  }
  if (gene.kind == TraitKind::choice) {
    return listed(gene.labels);
  }
  if (gene.kind == TraitKind::table) {
    return "sum to " + number_text(gene, gene.range.max);
  }
  if (gene.kind == TraitKind::pattern) {
    return fmt::format("1 to {} of {}", gene.size(), gene.alphabet.substr(1));
  }
  return number_text(gene, gene.range.min) + " to " + number_text(gene, gene.range.max);
}

std::string kind_name(TraitKind kind) {
  constexpr std::array names{"integer", "real", "choice", "table", "pattern", "weights"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace brood
