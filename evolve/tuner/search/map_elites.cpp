// The selection of MAP-Elites: a candidate survives if it is the fittest in its cell of a grid over
// the varied metrics.
//
// The textbook's grid is fixed beforehand. This one stretches over all that have been found, so
// that a job needs no ranges. Fitness is a mean less its standard error, so that a few lucky
// episodes hold no cell.
#include "evolve/tuner/search/map_elites.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace brood {
namespace {

/// For one, two and three varied metrics.
constexpr std::array cells_a_side{24, 8, 4};
/// A member must lead the baseline by this many standard errors in the playoff.
constexpr double clear_lead = 3;
/// If enough cells can, it must also gain this share of what the best gains.
constexpr double strong_share = 0.3;

std::vector<double> behaviour_of(const Problem& problem, const CandidateStats& candidate) {
  std::vector<double> point;
  for (const std::size_t metric : problem.goal.varied) {
    point.push_back(candidate.means[metric]);
  }
  return point;
}

Indices strongest_first(const Problem& problem, const std::vector<CandidateStats>& candidates) {
  std::vector<std::pair<std::pair<double, double>, double>> keys;
  keys.reserve(candidates.size());
  for (const CandidateStats& candidate : candidates) {
    keys.emplace_back(faults_of(problem, candidate), -cautious_fitness(candidate, 0));
  }
  Indices indices = all_indices(candidates.size());
  std::stable_sort(indices.begin(), indices.end(),
                   [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
  return indices;
}

/// The cell of each, on a grid over those that did not fail.
std::vector<int> cells_of(const Problem& problem, const std::vector<CandidateStats>& candidates) {
  const int side = cells_a_side.at(problem.goal.varied.size() - 1);
  std::vector<int> cells(candidates.size());
  for (const std::size_t metric : problem.goal.varied) {
    double least = unbounded;
    double most = -unbounded;
    for (const CandidateStats& candidate : candidates) {
      least = candidate.failures == 0 ? std::min(least, candidate.means[metric]) : least;
      most = candidate.failures == 0 ? std::max(most, candidate.means[metric]) : most;
    }
    for (std::size_t i = 0; i < cells.size() && least < most; ++i) {
      const double share = (candidates[i].means[metric] - least) / (most - least);
      cells[i] = cells[i] * side + static_cast<int>(std::clamp(share * side, 0.0, side - 1.0));
    }
  }
  return cells;
}

Indices elites(const Problem& problem, const std::vector<CandidateStats>& candidates,
               std::size_t /*room*/) {
  const std::vector<int> cells = cells_of(problem, candidates);
  std::map<int, std::size_t> holders;
  Indices survivors;
  for (const std::size_t index : strongest_first(problem, candidates)) {
    if ((survivors.empty() || candidates[index].failures == 0) &&
        holders.emplace(cells[index], index).second) {
      survivors.push_back(index);
    }
  }
  return survivors;
}

std::vector<double> map_progress(const Problem& problem,
                                 const std::vector<CandidateStats>& population) {
  return {problem.goal.score(population.front().means), static_cast<double>(population.size())};
}

Indices strong_cells(const Problem& problem, const std::vector<CandidateStats>& candidates) {
  const RunningStats& baseline = candidates.back().goal_stats[0];
  const auto gain = [&](std::size_t index) {
    return candidates[index].goal_stats[0].mean() - baseline.mean();
  };
  const Indices all = strongest_first(problem, candidates);
  Indices clear;
  for (const std::size_t index : all) {
    const double own = candidates[index].goal_stats[0].error();
    if (faults_of(problem, candidates[index]) == faults_of(problem, candidates[all[0]]) &&
        gain(index) > clear_lead * std::sqrt(own * own + baseline.error() * baseline.error())) {
      clear.push_back(index);
    }
  }
  while (clear.size() > 2 * problem.members && gain(clear.back()) < strong_share * gain(clear[0])) {
    clear.pop_back();
  }
  return clear.empty() ? Indices{all[0]} : clear;
}

PlayoffResult choose_roster(const Problem& problem, std::vector<CandidateStats> candidates) {
  const Indices strong = strong_cells(problem, candidates);
  std::vector<std::vector<double>> points;
  for (const std::size_t index : strong) {
    points.push_back(behaviour_of(problem, candidates[index]));
  }
  PlayoffResult finish{candidates, those_at(strong, far_apart(points, {0}, problem.members)),
                       std::move(candidates)};
  finish.population.pop_back();
  return finish;
}

}  // namespace

Selection map_elites_selection() { return {elites, map_progress, choose_roster}; }

}  // namespace brood
