#include "evolve/tuner/search/selection.hpp"

#include <algorithm>

namespace brood {
namespace {

using Points = std::vector<std::vector<double>>;

Points scaled_to_range(Points points) {
  for (std::size_t axis = 0; axis < points[0].size(); ++axis) {
    const auto [least, most] =
        std::minmax_element(points.begin(), points.end(),
                            [&](const auto& a, const auto& b) { return a[axis] < b[axis]; });
    const double range = (*most)[axis] - (*least)[axis];
    for (std::vector<double>& point : points) {
      point[axis] = range > 0 ? point[axis] / range : 0;
    }
  }
  return points;
}

/// The square of the distance from a point to the nearest of the `chosen`.
double room_around(const Points& points, std::size_t index, const Indices& chosen) {
  double nearest = unbounded;
  for (const std::size_t other : chosen) {
    double sum = 0;
    for (std::size_t axis = 0; axis < points[index].size(); ++axis) {
      const double gap = points[index][axis] - points[other][axis];
      sum += gap * gap;
    }
    nearest = std::min(nearest, sum);
  }
  return nearest;
}

std::size_t loneliest(const Points& points, const Indices& chosen, std::size_t so_far) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    so_far =
        room_around(points, index, chosen) > room_around(points, so_far, chosen) ? index : so_far;
  }
  return so_far;
}

}  // namespace

std::pair<double, double> faults_of(const Problem& problem, const CandidateStats& candidate) {
  return {static_cast<double>(candidate.failures) / static_cast<double>(candidate.episodes),
          problem.goal.miss(candidate.goal_stats, true).size};
}

// The farthest is added until there are enough; then each in turn moves to where it has most room.
Indices far_apart(const Points& points, Indices kept, std::size_t count) {
  constexpr int rounds = 4;
  const Points scaled = scaled_to_range(points);
  Indices chosen = std::move(kept);
  const std::size_t fixed = chosen.size();
  while (chosen.size() < count) {
    const std::size_t next = loneliest(scaled, chosen, 0);
    if (room_around(scaled, next, chosen) == 0) {
      break;
    }
    chosen.push_back(next);
  }
  for (std::size_t turn = 0; turn < rounds * (chosen.size() - fixed); ++turn) {
    const std::size_t mover = chosen[fixed];
    chosen.erase(chosen.begin() + static_cast<std::ptrdiff_t>(fixed));
    chosen.push_back(loneliest(scaled, chosen, mover));
  }
  return chosen;
}

Indices those_at(const Indices& all, Indices chosen) {
  std::sort(chosen.begin(), chosen.end());
  for (std::size_t& index : chosen) {
    index = all[index];
  }
  return chosen;
}

}  // namespace brood
