// Writing the rows of a table of traits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "brood/trait.hpp"

namespace brood::detail {

constexpr Trait integer_trait(std::string_view name, std::size_t field, Range range,
                              std::int32_t hand_set, std::int32_t cost, std::string_view unit,
                              std::string_view meaning) {
  return {name, TraitKind::integer, field, range, hand_set, cost, unit, meaning};
}

/// `range` and `hand_set` are in thousandths.
constexpr Trait real_trait(std::string_view name, std::size_t field, Range range,
                           std::int32_t hand_set, std::int32_t cost, std::string_view unit,
                           std::string_view meaning) {
  return {name, TraitKind::real, field, range, hand_set, cost, unit, meaning};
}

constexpr Trait choice_trait(std::string_view name, std::size_t field,
                             std::span<const std::string_view> labels, std::int32_t hand_set,
                             std::string_view meaning) {
  const Range range{0, static_cast<std::int32_t>(labels.size()) - 1};
  return {name, TraitKind::choice, field, range, hand_set, 0, "", meaning, {}, labels};
}

constexpr Trait table_trait(std::string_view name, std::size_t field,
                            std::span<const std::string_view> labels,
                            std::span<const std::int32_t> hand_set, std::string_view meaning) {
  return {name, TraitKind::table, field, {0, 100}, 0, 0, "%", meaning, hand_set, labels};
}

constexpr Trait pattern_trait(std::string_view name, std::size_t field, std::string_view alphabet,
                              std::span<const std::int32_t> hand_set, std::string_view meaning) {
  const Range range{0, static_cast<std::int32_t>(alphabet.size()) - 1};
  return {name, TraitKind::pattern, field, range, 0, 0, "", meaning, hand_set, {}, {}, alphabet};
}

/// `range` and `hand_set` are in thousandths.
constexpr Trait weights_trait(std::string_view name, std::size_t field,
                              std::span<const std::string_view> rows,
                              std::span<const std::string_view> labels, Range range,
                              std::span<const std::int32_t> hand_set, std::string_view meaning) {
  return {name, TraitKind::weights, field, range, 0, 0, "", meaning, hand_set, labels, rows};
}

template <class Choice>
constexpr Trait only_if(std::string_view choice, Choice needed, Trait trait) {
  trait.needs = choice;
  trait.needed = static_cast<std::int32_t>(needed);
  return trait;
}

/// The table of a personality whose struct begins with another's.
template <std::size_t First, std::size_t Second>
constexpr std::array<Trait, First + Second> joined(const std::array<Trait, First>& first,
                                                   const std::array<Trait, Second>& second) {
  std::array<Trait, First + Second> all{};
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] = i < First ? first[i] : second[i - First];
  }
  return all;
}

/// A pattern's steps as the values of a trait.
template <class Step, std::size_t Places>
constexpr std::array<std::int32_t, Places> pattern_values(const std::array<Step, Places>& pattern) {
  std::array<std::int32_t, Places> values{};
  for (std::size_t place = 0; place < Places; ++place) {
    values[place] = static_cast<std::int32_t>(pattern[place]);
  }
  return values;
}

}  // namespace brood::detail
