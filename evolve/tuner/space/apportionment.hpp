#pragma once

#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>

namespace brood {

/// Divides a `total` among the `entries` in proportion to their `shares`, of which one at least is
/// above 0. Each gets a multiple of the `quantum`. Rounding the running sum keeps the total exact.
inline void apportion(std::int32_t total, std::span<const double> shares,
                      std::span<std::int32_t> entries, std::int32_t quantum = 1) {
  const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
  double running = 0;
  std::int32_t given = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    running += shares[index];
    const auto quanta = static_cast<std::int32_t>(std::llround(running * total / (sum * quantum)));
    entries[index] = quanta * quantum - given;
    given += entries[index];
  }
}

}  // namespace brood
