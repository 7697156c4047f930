#include "evolve/tuner/model/responses.hpp"

#include <algorithm>
#include <set>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {
namespace {

/// Beyond the goal's own, only the first so many metrics are modelled.
constexpr std::size_t most_helpers = 12;

Objective sum_of_one(std::size_t metric) { return {{{metric}}}; }

}  // namespace

double Response::value(std::span<const double> metrics, bool is_mirrored) const {
  if (!sum) {
    return failed(metrics) ? 1 : 0;
  }
  return sum->fitness(is_mirrored ? mirrored(sum->value(metrics)) : sum->value(metrics));
}

Responses::Responses(const Problem& problem)
    : all_(1), by_scope_(1, {failure}), derived_(problem.derived) {
  const std::vector<Rung> rungs = problem.rungs();
  std::set<Scope> wanted;
  for (const Rung& rung : rungs) {
    const std::vector<Scope> own = rung.goal.scopes();
    wanted.insert(own.begin(), own.end());
  }
  scopes_.assign(wanted.contains({}) ? 0 : 1, {});
  for (const Scope& scope : wanted) {
    goal_scopes_.push_back(scopes_.size());
    scopes_.push_back(scope);
  }
  by_scope_.resize(scopes_.size());
  for (const Rung& rung : rungs) {
    const auto count = std::ssize(setups_.emplace_back(problem.setups_of(rung)));
    const ScopeIndex& index = strata_.emplace_back(scopes_, setups_.back());
    for (const Constraint& constraint : rung.goal.constraints) {
      add(sum_of_one(constraint.metric), constraint.scope);
      width_ = std::max(width_, count / std::ssize(index.of_scope(index_of(constraint.scope))));
    }
    for (const Objective& objective : rung.goal.objectives) {
      add(objective, {});
    }
    for (const std::size_t metric : rung.goal.metrics()) {
      if (const Derived* const own = nonlinear_at(derived_, metric);
          own != nullptr && own->quantile) {
        rarity_ = std::max<std::int64_t>(
            rarity_, std::llround(0.1 / std::min(*own->quantile, 1 - *own->quantile)));
      }
    }
  }
  for (std::size_t metric = 0, helpers = 0; metric < problem.metrics && helpers < most_helpers;
       ++metric) {
    if (nonlinear_at(derived_, metric) == nullptr) {
      add(sum_of_one(metric), {});
      ++helpers;
    }
  }
}

void Responses::add(const Objective& sum, const Scope& scope) {
  if (const std::size_t index = index_of(scope); find(sum, index) == all_.size()) {
    by_scope_[index].push_back(all_.size());
    all_.push_back({sum, index});
  }
}

std::size_t Responses::find(const Objective& sum, std::size_t scope) const {
  const std::vector<std::size_t>& own = by_scope_[scope];
  const auto found = std::find_if(own.begin(), own.end(),
                                  [&](std::size_t index) { return all_[index].sum == sum; });
  return found != own.end() ? *found : all_.size();
}

std::size_t Responses::of(const Constraint& constraint) const {
  return find(sum_of_one(constraint.metric), index_of(constraint.scope));
}

std::size_t Responses::of(const Objective& objective) const { return find(objective, whole); }

std::size_t Responses::index_of(const Scope& scope) const {
  return std::lower_bound(scopes_.begin(), scopes_.end(), scope) - scopes_.begin();
}

bool Responses::is_mean(const Response& response) const {
  return !response.sum || !has_nonlinear_term(derived_, *response.sum);
}

}  // namespace brood
