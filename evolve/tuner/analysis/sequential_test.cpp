#include "evolve/tuner/analysis/sequential_test.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {
namespace {

/// A look of so few episodes is a pilot. The baseline plays no more, unless a gain is wanted.
constexpr std::int64_t pilot_episodes = 200;
/// From one look to the next, the episodes grow by a factor between these.
constexpr double least_growth = 1.5;
constexpr double most_growth = 3;

/// For a look that has the `share` of the chance to be wrong.
double widening_for(double share) {
  return normal_quantile(share * one_tail) / normal_quantile(one_tail);
}

double share_of_look(int earlier) { return 0.38 * std::pow(0.6, earlier); }
double share_of_pilot(int earlier) { return 0.01 * std::pow(0.8, earlier); }

/// How many times the episodes must grow to settle every constraint. A pilot's mean says little, so
/// with `hopeful` a target is taken to be hit.
double growth_for(const Goal& goal, const Scorecard& card, bool hopeful) {
  double most = 1;
  for (const Constraint& constraint : goal.constraints) {
    Estimate estimate = card[constraint];
    const Interval band = constraint.band();
    if (status_in(estimate, band) == Status::met) {
      continue;
    }
    if (hopeful && constraint.is_target()) {
      estimate.mean = constraint.low;
    } else if (!hopeful && band.distance_to(estimate.mean) > 0) {
      return unbounded;
    }
    most = std::max(most, growth_to_settle(estimate, band).value_or(unbounded));
  }
  return most;
}

/// What a look says of going on.
struct Outlook {
  bool hopeless = false;
  double growth = 1;  // of the episodes, to the next look
};

Outlook after_pilot(const Goal& goal, const Scorecard& card) {
  const double growth = growth_for(goal, card, true);
  const double most = goal.constraints[0].is_target() ? unbounded : 2 * most_growth;
  return {growth == unbounded, std::clamp(growth, least_growth, most)};
}

// The forecast is for four chances in five, so a test that is over it may still end in time.
Outlook after_look(const Goal& goal, const Scorecard& card) {
  const double growth = growth_for(goal, card, false);
  return {growth > 2 * most_growth, std::clamp(growth, least_growth, most_growth)};
}

}  // namespace

void SequentialTest::allow_for_chance(std::int64_t searched) {
  fewest_to_end_ = std::max(2 * pilot_episodes, searched / 4);
}

Comparison SequentialTest::compare(const Problem& problem, Scheduler& scheduler,
                                   const Genome& champion, const Scenarios& scenarios,
                                   std::int64_t fewest) {
  const Goal& goal = problem.goal;
  const std::int32_t levels = scenarios.levels();
  const auto affordable = [&](double episodes) {
    const double capped = std::min(episodes, static_cast<double>(left_.champion));
    return std::min(full_turns(std::llround(std::ceil(capped)), levels), left_.champion);
  };
  const std::int64_t most_baseline =
      std::max<std::int64_t>(std::min(left_.baseline, std::max(fewest, pilot_episodes)), 2);
  Comparer comparer(problem, {champion}, scenarios);
  std::int64_t episodes =
      affordable(static_cast<double>(std::max<std::int64_t>(fewest, steady_repeats + levels)));
  for (;;) {
    comparer.play(scheduler, {episodes, std::min(episodes, most_baseline)});
    const bool pilot = episodes < pilot_episodes + levels;
    const double share = pilot ? share_of_pilot(pilots_++) : share_of_look(looks_++);
    Comparison comparison =
        comparer.comparisons(goal.constraints.empty() ? 1 : widening_for(share))[0];

    Outlook outlook;
    if (episodes >= pilot_episodes && !goal.constraints.empty()) {
      const Scorecard card = comparer.last_scorecard().widened(widening_for(share_of_look(looks_)));
      outlook = pilot ? after_pilot(goal, card) : after_look(goal, card);
    }
    const bool ends = comparison.champion.status(goal) != Status::unsure || outlook.hopeless;
    if ((ends && episodes >= fewest_to_end_) || episodes == left_.champion) {
      last_ = episodes;
      left_ = {left_.champion - episodes, left_.baseline - std::min(episodes, most_baseline)};
      return comparison;
    }
    const double wanted = static_cast<double>(episodes) * (ends ? 1 : outlook.growth);
    episodes = affordable(episodes < pilot_episodes
                              ? static_cast<double>(pilot_episodes)
                              : std::max(wanted, static_cast<double>(fewest_to_end_)));
  }
}

}  // namespace brood
