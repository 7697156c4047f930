// The peers that run in this process: pagmo's algorithms, and plain random search.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace brood::contest {

using Point = std::vector<double>;

struct Task {
  /// Of a point of the unit cube, on the seeds of a `round`.
  std::function<double(const Point&, std::int64_t round)> loss;
  Point start;  // one of the first population
  std::int64_t evaluations = 0;
  std::size_t population = 0;
  bool fresh_seeds = false;  // each generation shares new ones; otherwise the round is always 0
  unsigned seed = 0;
};

struct Answer {
  Point best;    // as the peer reports it
  Point centre;  // of its last population
};

/// `name` is "sga", "sade", "cmaes" or "random".
Answer run_peer(std::string_view name, const Task& task);

}  // namespace brood::contest
