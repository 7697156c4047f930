#pragma once

#include <cstddef>
#include <span>

namespace brood {

/// What a job wants of a personality.
struct Goal {
  std::size_t metric = 0;
  bool minimize = false;

  /// Turns the metrics, of an episode or their means over many, into a number of which more is
  /// better.
  [[nodiscard]] double merit(std::span<const double> metrics) const {
    return minimize ? -metrics[metric] : metrics[metric];
  }
};

}  // namespace brood
