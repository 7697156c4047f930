#include "evolve/tuner/analysis/typical_episode.hpp"

#include <cmath>

namespace brood {
namespace {

constexpr std::int64_t typical_among = 2048;
/// What an episode that lacks a value counts as, in variances.
constexpr double missing_distance = 100;

}  // namespace

TypicalEpisode::TypicalEpisode(const Problem& problem)
    : goal_(&problem.goal), columns_(member_columns(problem)), stats_(columns_.size()) {}

void TypicalEpisode::add(std::int64_t scenario_number, std::span<const double> metrics) {
  if (scenario_number >= typical_among || failed(metrics)) {
    return;
  }
  std::vector<double> all;
  fill_columns(*goal_, metrics, all);
  std::vector<double>& values = values_[scenario_number];
  for (const std::size_t column : columns_) {
    if (!std::isnan(all[column])) {
      stats_[values.size()].add(all[column]);
    }
    values.push_back(all[column]);
  }
}

std::optional<double> TypicalEpisode::distance_of(std::int64_t scenario_number) const {
  const auto found = values_.find(scenario_number);
  if (found == values_.end()) {
    return std::nullopt;
  }
  double distance = 0;
  for (std::size_t index = 0; index < stats_.size(); ++index) {
    const double off = found->second[index] - stats_[index].mean();
    if (std::isnan(off)) {
      distance += missing_distance;
    } else if (stats_[index].variance() > 0) {
      distance += off * off / stats_[index].variance();
    }
  }
  return distance;
}

std::int64_t TypicalEpisode::number_beside(const TypicalEpisode& baseline) const {
  std::pair<double, std::int64_t> nearest(unbounded, 0);
  for (const auto& [number, values] : values_) {
    const double distance = distance_of(number).value_or(unbounded) +
                            baseline.distance_of(number).value_or(missing_distance) / 2;
    nearest = std::min(nearest, {distance, number});
  }
  return nearest.second;
}

}  // namespace brood
