// A probability table: the next state, drawn in whole numbers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "brood/random.hpp"

namespace brood {

/// Each entry's share, usually in per cent. None is negative and at least one is positive.
template <std::size_t Entries>
using ProbabilityTable = std::array<std::int32_t, Entries>;

namespace detail {
/// The entry that owns `ticket`, when entries own the tickets from zero up in order.
template <std::size_t Entries>
constexpr std::size_t entry_at(const ProbabilityTable<Entries>& table, std::int32_t ticket) {
  std::size_t entry = 0;
  while (entry + 1 < Entries && ticket >= table[entry]) {
    ticket -= table[entry++];
  }
  return entry;
}
}  // namespace detail

template <std::size_t Entries>
constexpr std::size_t draw(const ProbabilityTable<Entries>& table, Random& random) {
  std::int32_t total = 0;
  for (const std::int32_t share : table) {
    total += share;
  }
  return detail::entry_at(table, random.below(total));
}

}  // namespace brood
