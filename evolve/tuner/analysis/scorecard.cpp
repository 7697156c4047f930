#include "evolve/tuner/analysis/scorecard.hpp"

#include <cmath>
#include <stdexcept>

namespace brood {

const Scorecard* Scorecard::find(const Scope& scope) const {
  if (scope.is_whole()) {
    return this;
  }
  if (const std::optional<std::int32_t> level = scope.only_level()) {
    return *level < std::ssize(by_level) ? &by_level[*level] : nullptr;
  }
  const auto found = std::lower_bound(scopes.begin(), scopes.end(), scope);
  return found != scopes.end() && *found == scope ? &by_scope.at(found - scopes.begin()) : nullptr;
}

const Scorecard& Scorecard::over(const Scope& scope) const {
  const Scorecard* const part = find(scope);
  return part != nullptr ? *part
                         : throw std::out_of_range("a result lacks the scores of one of its aims");
}

std::vector<Scope> Scorecard::matchups() const {
  std::vector<Scope> pairs = scopes;
  std::erase_if(pairs, [](const Scope& scope) {
    return scope.sides.size() != 2 || scope.sides[0] > scope.sides[1] ||
           scope != Scope{.sides = scope.sides, .swaps = true};
  });
  return pairs;
}

Status Scorecard::status(const Goal& goal) const {
  const Constraint* const worst = worst_constraint(goal);
  return worst != nullptr ? status(*worst) : Status::met;
}

const Constraint* Scorecard::worst_constraint(const Goal& goal) const {
  const auto rank = [&, itemised = goal.is_itemised()](const Constraint& one) {
    return std::pair(status(one),
                     itemised ? -std::abs(one.excess((*this)[one].mean)) / one.unit() : 0);
  };
  const auto worst =
      std::min_element(goal.constraints.begin(), goal.constraints.end(),
                       [&](const Constraint& a, const Constraint& b) { return rank(a) < rank(b); });
  return worst == goal.constraints.end() || status(*worst) == Status::met ? nullptr : &*worst;
}

std::optional<std::int64_t> Scorecard::episodes_to_settle(const Constraint& constraint) const {
  // With too few episodes for any interval, the first need is enough of them on every level.
  constexpr std::int64_t first_turns = 20;
  const Scorecard& own = over(constraint.scope);
  const auto parts =
      static_cast<std::int64_t>(std::max({by_level.size(), by_scope.size(), std::size_t{1}}));
  if (failed == 0 && (episodes < 2 * parts || own.episodes < 2)) {
    return roughly(static_cast<double>(std::max(first_turns * parts, 4 * episodes)));
  }
  const std::optional<double> growth = growth_to_settle((*this)[constraint], constraint.band());
  const double needed =
      growth.value_or(unbounded) * static_cast<double>(std::max(episodes, own.of_holdout)) + 1;
  return needed <= most_episodes ? std::optional(roughly(needed)) : std::nullopt;
}

std::optional<std::int64_t> Scorecard::episodes_to_settle(const Goal& goal) const {
  std::int64_t most = episodes;
  for (const Constraint& constraint : goal.constraints) {
    if (status(constraint) == Status::unsure) {
      const std::optional<std::int64_t> needed = episodes_to_settle(constraint);
      if (!needed) {
        return std::nullopt;
      }
      most = std::max(most, *needed);
    }
  }
  return most;
}

std::optional<std::int64_t> Scorecard::still_to_play(std::optional<std::int64_t> all) const {
  return all ? std::optional(roughly(static_cast<double>(*all - episodes))) : std::nullopt;
}

std::int64_t roughly(double episodes) {
  constexpr double beyond_any_run = 1e15;
  episodes = std::min(episodes, beyond_any_run);
  std::int64_t unit = 1;
  while (episodes > 100 * static_cast<double>(unit)) {
    unit *= 10;
  }
  return unit * std::llround(std::ceil(episodes / static_cast<double>(unit)));
}

}  // namespace brood
