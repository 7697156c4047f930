#include "evolve/tuner/model/responses.hpp"

#include <algorithm>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {
namespace {

/// Beyond the goal's own, only the first so many metrics are modelled.
constexpr std::size_t most_helpers = 12;

Response response_of(std::size_t metric, std::optional<std::int32_t> level = {}) {
  return {Objective{{{metric}}}, level};
}

}  // namespace

double Response::value(std::span<const double> metrics, std::int32_t played_on) const {
  if (!sum) {
    return failed(metrics) ? 1 : 0;
  }
  return level.value_or(played_on) == played_on ? sum->fitness(sum->value(metrics)) : no_value;
}

Responses::Responses(std::span<const Rung> rungs, std::size_t metrics) : all_{Response{}} {
  const auto add = [this](const Response& response) {
    if (index_of(response) == all_.size()) {
      all_.push_back(response);
    }
  };
  for (const Rung& rung : rungs) {
    for (const Constraint& constraint : rung.goal.constraints) {
      add(response_of(constraint.metric, constraint.level));
    }
    for (const Objective& objective : rung.goal.objectives) {
      add({objective});
    }
  }

  for (std::size_t metric = 0; metric < std::min(metrics, most_helpers); ++metric) {
    add(response_of(metric));
  }
}

std::size_t Responses::of(const Constraint& constraint) const {
  return index_of(response_of(constraint.metric, constraint.level));
}

std::size_t Responses::of(const Objective& objective) const { return index_of({objective}); }

std::size_t Responses::index_of(const Response& response) const {
  return std::find(all_.begin(), all_.end(), response) - all_.begin();
}

}  // namespace brood
