// The seam between a search that keeps a population and the way that it chooses among them.
#pragma once

#include <cstddef>
#include <vector>

#include "evolve/tuner/search/indices.hpp"
#include "evolve/tuner/search/search.hpp"

namespace brood {

/// How a playoff has ended.
struct PlayoffResult {
  std::vector<CandidateStats> candidates;
  Indices champions{0};                         // among those; the first leads
  std::vector<CandidateStats> population = {};  // a roster's cells, or a whole front
  std::vector<Era> hall = {};                   // of a co-evolution; the last holds the champion
};

struct Selection {
  /// The indices of those who deserve to stay, the likelier parents first.
  Indices (*survivors)(const Problem&, const std::vector<CandidateStats>&, std::size_t room);
  std::vector<double> (*progress)(const Problem&, const std::vector<CandidateStats>& population);
  /// From a playoff, whose last entry is the baseline.
  PlayoffResult (*choose)(const Problem&, std::vector<CandidateStats>);
};

/// An objective's fitness less a standard error, so that a lucky few episodes hold no place.
inline double cautious_fitness(const CandidateStats& candidate, std::size_t objective) {
  return candidate.goal_stats[objective].mean() - candidate.goal_stats[objective].error();
}

/// Less is better: whoever fails is behind, and then whoever misses the constraints.
std::pair<double, double> faults_of(const Problem& problem, const CandidateStats& candidate);

/// `count` of the `points`, as far apart as can be, with each axis scaled to its range. The `kept`
/// are among them, and come first.
Indices far_apart(const std::vector<std::vector<double>>& points, Indices kept, std::size_t count);

/// Those of `all` that stand at the indices `chosen`, in the order of `all`.
Indices those_at(const Indices& all, Indices chosen);

}  // namespace brood
