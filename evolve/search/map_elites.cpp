#include "evolve/search/map_elites.hpp"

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

std::vector<double> behaviour_of(const Problem& problem, const Standing& standing) {
  std::vector<double> point;
  for (const std::size_t metric : problem.goal.varied) {
    point.push_back(standing.means[metric]);
  }
  return point;
}

Places strongest_first(const Problem& problem, const std::vector<Standing>& standings) {
  std::vector<std::pair<std::pair<double, double>, double>> keys;
  keys.reserve(standings.size());
  for (const Standing& standing : standings) {
    keys.emplace_back(faults_of(problem, standing), -cautious_merit(standing, 0));
  }
  Places places = every_place(standings.size());
  std::stable_sort(places.begin(), places.end(),
                   [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
  return places;
}

/// The cell of each, on a grid over those that did not fail.
std::vector<int> cells_of(const Problem& problem, const std::vector<Standing>& standings) {
  const int side = cells_a_side.at(problem.goal.varied.size() - 1);
  std::vector<int> cells(standings.size());
  for (const std::size_t metric : problem.goal.varied) {
    double least = unbounded;
    double most = -unbounded;
    for (const Standing& standing : standings) {
      least = standing.failures == 0 ? std::min(least, standing.means[metric]) : least;
      most = standing.failures == 0 ? std::max(most, standing.means[metric]) : most;
    }
    for (std::size_t i = 0; i < cells.size() && least < most; ++i) {
      const double share = (standings[i].means[metric] - least) / (most - least);
      cells[i] = cells[i] * side + static_cast<int>(std::clamp(share * side, 0.0, side - 1.0));
    }
  }
  return cells;
}

Places elites(const Problem& problem, const std::vector<Standing>& standings,
              std::size_t /*room*/) {
  const std::vector<int> cells = cells_of(problem, standings);
  std::map<int, std::size_t> holders;
  Places survivors;
  for (const std::size_t place : strongest_first(problem, standings)) {
    if ((survivors.empty() || standings[place].failures == 0) &&
        holders.emplace(cells[place], place).second) {
      survivors.push_back(place);
    }
  }
  return survivors;
}

std::vector<double> map_progress(const Problem& problem, const std::vector<Standing>& population) {
  return {problem.goal.score(population.front().means), static_cast<double>(population.size())};
}

Places strong_cells(const Problem& problem, const std::vector<Standing>& standings) {
  const Gauge& baseline = standings.back().gauges[0];
  const auto gain = [&](std::size_t place) {
    return standings[place].gauges[0].mean - baseline.mean;
  };
  const Places all = strongest_first(problem, standings);
  Places clear;
  for (const std::size_t place : all) {
    const double own = standings[place].gauges[0].error();
    if (faults_of(problem, standings[place]) == faults_of(problem, standings[all[0]]) &&
        gain(place) > clear_lead * std::sqrt(own * own + baseline.error() * baseline.error())) {
      clear.push_back(place);
    }
  }
  while (clear.size() > 2 * problem.members && gain(clear.back()) < strong_share * gain(clear[0])) {
    clear.pop_back();
  }
  return clear.empty() ? Places{all[0]} : clear;
}

Finish choose_roster(const Problem& problem, std::vector<Standing> standings) {
  const Places strong = strong_cells(problem, standings);
  std::vector<std::vector<double>> points;
  for (const std::size_t place : strong) {
    points.push_back(behaviour_of(problem, standings[place]));
  }
  Finish finish{standings, those_at(strong, far_apart(points, {0}, problem.members)),
                std::move(standings)};
  finish.field.pop_back();
  return finish;
}

}  // namespace

Selection map_elites_selection() { return {elites, map_progress, choose_roster}; }

}  // namespace brood
