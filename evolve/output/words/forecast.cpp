#include "evolve/output/words/forecast.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

bool is_rate(const Job& job, const Constraint& constraint) {
  const auto within_0_and_1 = [](double bound) {
    return std::isinf(bound) || (bound >= 0 && bound <= 1);
  };
  return within_0_and_1(constraint.low) && within_0_and_1(constraint.high) &&
         job.backend->words_for(constraint.metric).is_rate;
}

/// Whether any count of successes in so many episodes would show the constraint to be met. The best
/// count is at an end, or is the least whose interval clears the bottom of the band.
bool can_be_met(Interval band, std::int64_t episodes) {
  const auto rate = [&](std::int64_t successes) {
    return rate_of(static_cast<double>(successes), static_cast<double>(episodes));
  };
  std::int64_t least = 0;
  for (std::int64_t most = episodes; least < most;) {
    const std::int64_t middle = least + (most - least) / 2;
    if (rate(middle).low() >= band.low) {
      most = middle;
    } else {
      least = middle + 1;
    }
  }
  return episodes > 0 && status_in(rate(least), band) == Status::met;
}

/// A holdout that would usually show a champion exactly on its target to have met it. Nothing if
/// none would.
std::optional<std::int64_t> enough_for(Interval band, std::int64_t episodes) {
  constexpr std::int64_t ample = 2;  // times the fewest that ever could
  for (episodes = std::max<std::int64_t>(episodes, 1); episodes <= most_episodes;
       episodes += episodes / 8 + 1) {
    if (can_be_met(band, episodes)) {
      return roughly(static_cast<double>(ample * episodes));
    }
  }
  return std::nullopt;
}

std::string too_few_text(const Job& job, const Constraint& constraint, std::int64_t holdout,
                         std::int64_t parts) {
  const std::optional<std::int64_t> enough = enough_for(constraint.band(), holdout / parts);
  return fmt::format("warning: {} held-out episodes are too few ever to show that {} is met; {}",
                     grouped(holdout), constraint_text(job, constraint),
                     enough ? fmt::format("that takes a holdout of about {}, or a looser goal",
                                          grouped(*enough * parts))
                            : "no number could show so exact a limit, so leave it a little room");
}

}  // namespace

std::string cost_text(const Job& job) {
  const Cost cost = job.plan.cost();
  if (const std::int64_t likely = job.plan.likely_episodes(); likely < cost.total()) {
    return fmt::format(
        "It stops once the result is settled. With the noise of a win or a loss, that is likely to "
        "take about {} episodes in all; it plays at most {}.",
        grouped(likely), grouped(cost.total()));
  }
  Names parts{grouped(cost.search) + " to search", grouped(cost.holdout) + " held out"};
  if (cost.study > 0) {
    parts.push_back(grouped(cost.study) + " to study the genes");
  }
  if (cost.checks > 0) {
    parts.push_back(grouped(cost.checks) + " to check the game");
  }

  return fmt::format(
      "In all it plays at most {} episodes: {}.{}", grouped(cost.total()), joined_by_and(parts),
      job.plan.may_settle() ? " It stops sooner once the search no longer gains." : "");
}

Names holdout_warnings(const Job& job) {
  Names warnings;
  for (const Rung& rung : job.plan.rungs()) {
    const std::int64_t holdout = job.plan.allotment(rung).holdout.champion;
    const std::vector<Setup> setups = job.plan.problem.setups_of(rung);
    std::set<std::pair<std::size_t, Constraint::Source>> warned;  // once for each key and metric
    for (const Constraint& constraint : rung.goal.constraints) {
      const std::int64_t parts =
          std::ssize(setups) / std::count_if(setups.begin(), setups.end(), [&](const Setup& setup) {
            return constraint.scope.sign_in(setup) != 0;
          });
      if (is_rate(job, constraint) && !can_be_met(constraint.band(), holdout / parts) &&
          warned.emplace(constraint.metric, constraint.source).second) {
        warnings.push_back(too_few_text(job, constraint, holdout, parts));
      }
    }
  }
  return warnings;
}

}  // namespace brood
