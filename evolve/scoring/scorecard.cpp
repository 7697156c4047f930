#include "evolve/scoring/scorecard.hpp"

#include <cmath>

namespace brood {

Status Scorecard::status(const Goal& goal) const {
  const Aim* const worst = worst_aim(goal);
  return worst != nullptr ? status(*worst) : Status::met;
}

const Aim* Scorecard::worst_aim(const Goal& goal) const {
  const auto worst =
      std::min_element(goal.aims.begin(), goal.aims.end(),
                       [&](const Aim& a, const Aim& b) { return status(a) < status(b); });
  return worst == goal.aims.end() || status(*worst) == Status::met ? nullptr : &*worst;
}

std::optional<std::int64_t> Scorecard::episodes_to_settle(const Aim& aim) const {
  // With too few episodes for any interval, the first need is enough of them on every level.
  constexpr std::int64_t first_turns = 20;
  const std::int64_t levels = std::max<std::int64_t>(std::ssize(by_level), 1);
  if (failed == 0 && episodes < 2 * levels) {
    return roughly(static_cast<double>(first_turns * levels));
  }
  const std::optional<double> growth = growth_to_settle((*this)[aim], aim.band());
  const double needed = growth.value_or(unbounded) * static_cast<double>(episodes) + 1;
  return needed <= most_episodes ? std::optional(roughly(needed)) : std::nullopt;
}

std::optional<std::int64_t> Scorecard::episodes_to_settle(const Goal& goal) const {
  std::int64_t most = episodes;
  for (const Aim& aim : goal.aims) {
    if (status(aim) == Status::unsure) {
      const std::optional<std::int64_t> needed = episodes_to_settle(aim);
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
