#pragma once

#include <algorithm>

namespace brood {

/// With its degrees of freedom, as in an analysis of variance.
struct SumOfSquares {
  double squares = 0;
  double freedom = 0;

  /// Pools them, and keeps a share of what it had.
  void add(const SumOfSquares& more, double kept = 1) {
    squares = kept * squares + more.squares;
    freedom = kept * freedom + more.freedom;
  }
  [[nodiscard]] double variance() const { return squares / std::max(freedom, 1.0); }
};

}  // namespace brood
