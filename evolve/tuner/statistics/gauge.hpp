#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace brood {

/// The running mean and spread of one quantity, in the same bits from any compiler.
struct Gauge {
  double count = 0;
  double mean = 0;
  double squares = 0;  // about the mean

  void add(double value) {
    const double off = value - mean;
    mean += off / ++count;
    squares += off * (value - mean);
  }

  void add(const Gauge& more) {
    if (more.count > 0) {
      const double off = more.mean - mean;
      const double share = more.count / (count + more.count);
      mean += off * share;
      squares += more.squares + off * off * count * share;
      count += more.count;
    }
  }

  [[nodiscard]] double freedom() const { return std::max(count - 1, 0.0); }
  [[nodiscard]] double variance() const { return squares / std::max(freedom(), 1.0); }
  /// The standard error of the mean; 0 until there are two values.
  [[nodiscard]] double error() const { return std::sqrt(variance() / std::max(count, 1.0)); }
};

inline Gauge gauge_of(std::span<const double> values) {
  Gauge gauge;
  for (const double value : values) {
    gauge.add(value);
  }
  return gauge;
}

}  // namespace brood
