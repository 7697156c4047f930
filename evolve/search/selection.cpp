#include "evolve/search/selection.hpp"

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
double room_round(const Points& points, std::size_t place, const Places& chosen) {
  double nearest = unbounded;
  for (const std::size_t other : chosen) {
    double sum = 0;
    for (std::size_t axis = 0; axis < points[place].size(); ++axis) {
      const double gap = points[place][axis] - points[other][axis];
      sum += gap * gap;
    }
    nearest = std::min(nearest, sum);
  }
  return nearest;
}

std::size_t loneliest(const Points& points, const Places& chosen, std::size_t so_far) {
  for (std::size_t place = 0; place < points.size(); ++place) {
    so_far =
        room_round(points, place, chosen) > room_round(points, so_far, chosen) ? place : so_far;
  }
  return so_far;
}

}  // namespace

std::pair<double, double> faults_of(const Problem& problem, const Standing& standing) {
  return {static_cast<double>(standing.failures) / static_cast<double>(standing.episodes),
          problem.goal.miss(standing.gauges, true).size};
}

// The farthest is added until there are enough; then each in turn moves to where it has most room.
Places far_apart(const Points& points, Places kept, std::size_t count) {
  constexpr int rounds = 4;
  const Points scaled = scaled_to_range(points);
  Places chosen = std::move(kept);
  const std::size_t fixed = chosen.size();
  while (chosen.size() < count) {
    const std::size_t next = loneliest(scaled, chosen, 0);
    if (room_round(scaled, next, chosen) == 0) {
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

Places those_at(const Places& all, Places chosen) {
  std::sort(chosen.begin(), chosen.end());
  for (std::size_t& place : chosen) {
    place = all[place];
  }
  return chosen;
}

}  // namespace brood
