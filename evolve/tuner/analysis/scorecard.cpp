#include "evolve/tuner/analysis/scorecard.hpp"

#include <cmath>

namespace brood {

Scorecard Scorecard::widened(double factor) const {
  Scorecard card = *this;
  if (factor == 1) {
    return card;
  }
  const auto widen = [&](Scores& estimates) {
    for (std::size_t column = 0; column < estimates.size(); ++column) {
      Estimate& estimate = estimates[column] = estimates[column].widened(factor);
      if (spreads[column].rate && estimate.episodes > 0) {
        estimate.arms = {std::min(estimate.arms.below, estimate.mean),
                         std::min(estimate.arms.above, 1 - estimate.mean)};
      }
    }
  };
  widen(card.scores);
  for (Scorecard& level : card.by_level) {
    widen(level.scores);
  }
  for (auto& [metric, estimate] : card.further) {
    estimate = estimate.widened(factor);
  }
  return card;
}

Status Scorecard::status(const Goal& goal) const {
  const Constraint* const worst = worst_constraint(goal);
  return worst != nullptr ? status(*worst) : Status::met;
}

const Constraint* Scorecard::worst_constraint(const Goal& goal) const {
  const auto worst = std::min_element(
      goal.constraints.begin(), goal.constraints.end(),
      [&](const Constraint& a, const Constraint& b) { return status(a) < status(b); });
  return worst == goal.constraints.end() || status(*worst) == Status::met ? nullptr : &*worst;
}

std::optional<std::int64_t> Scorecard::episodes_to_settle(const Constraint& constraint) const {
  // With too few episodes for any interval, the first need is enough of them on every level.
  constexpr std::int64_t first_turns = 20;
  const std::int64_t levels = std::max<std::int64_t>(std::ssize(by_level), 1);
  if (failed == 0 && episodes < 2 * levels) {
    return roughly(static_cast<double>(first_turns * levels));
  }
  const std::optional<double> growth = growth_to_settle((*this)[constraint], constraint.band());
  const double needed = growth.value_or(unbounded) * static_cast<double>(episodes) + 1;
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
