// The seam between a search that keeps a population and the way that it chooses among them.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "evolve/search/places.hpp"
#include "evolve/search/search.hpp"

namespace brood {

struct Selection {
  /// The places of those who deserve to stay, the likelier parents first.
  Places (*survivors)(const Problem&, const std::vector<Standing>&, std::size_t room);
  std::vector<double> (*progress)(const Problem&, const std::vector<Standing>& population);
  /// From a playoff, whose last entry is the baseline.
  Finish (*choose)(const Problem&, std::vector<Standing>);
};

/// An objective's merit less a standard error, so that a lucky few episodes hold no place.
inline double cautious_merit(const Standing& standing, std::size_t objective) {
  return standing.gauges[objective].mean - standing.gauges[objective].error();
}

/// Less is better: whoever fails is behind, and then whoever misses the aims.
std::pair<double, double> faults_of(const Problem& problem, const Standing& standing);

/// `count` of the `points`, as far apart as can be, with each axis scaled to its range. The `kept`
/// are among them, and come first.
Places far_apart(const std::vector<std::vector<double>>& points, Places kept, std::size_t count);

/// Those of `all` that stand at the places `chosen`, in the order of `all`.
Places those_at(const Places& all, Places chosen);

}  // namespace brood
