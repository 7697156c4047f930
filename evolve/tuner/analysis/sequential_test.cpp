#include "evolve/tuner/analysis/sequential_test.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {
namespace {

/// A look of so few episodes is a pilot. The baseline plays no more, unless a gain is wanted.
constexpr std::int64_t least_pilot = 200;
/// But it has at least so many for each scope, and two for each setup.
constexpr std::int64_t pilot_a_scope = 50;
/// From one look to the next, the episodes grow by a factor between these.
constexpr double least_growth = 1.5;
constexpr double most_growth = 3;
/// A test ends if one aim needs so many times the episodes that all have had.
constexpr double most_to_come = 5;
/// Of an aim whose mean lies outside its band, or on the very edge.
constexpr double growth_on_edge = 33;

double tail_of_look(int earlier) { return one_tail * 0.38 * std::pow(0.6, earlier); }
double tail_of_pilot(int earlier) { return one_tail * 0.01 * std::pow(0.8, earlier); }

/// What a look says of going on.
struct Outlook {
  bool hopeless = false;
  double growth = 1;  // of the episodes, to the next look
};

// A pilot's mean says little, so a target is taken to be hit. The next look should settle half of
// the scopes, and those then play no more.
Outlook after_pilot(const Goal& goal, const Scorecard& card) {
  std::map<Scope, double> by_scope;
  for (const Constraint& constraint : goal.constraints) {
    Estimate estimate = card[constraint];
    if (status_in(estimate, constraint.band()) != Status::met) {
      estimate.mean = constraint.is_target() ? constraint.low : estimate.mean;
      double& growth = by_scope[constraint.scope];
      growth = std::max(growth, growth_to_settle(estimate, constraint.band()).value_or(unbounded));
    }
  }
  std::vector<double> growths(by_scope.empty() ? 1 : 0, 1.0);
  for (const auto& [scope, growth] : by_scope) {
    growths.push_back(growth);
  }
  std::sort(growths.begin(), growths.end());
  const double growth = growths.back() == unbounded ? unbounded : growths[(growths.size() - 1) / 2];
  return {growth == unbounded,
          std::clamp(growth, least_growth, goal.has_targets() ? unbounded : 2 * most_growth)};
}

// The forecast is for four chances in five, so a test that is over it may still end in time.
Outlook after_look(const Goal& goal, const Scorecard& card, std::int64_t spent) {
  Outlook outlook{false, least_growth};
  for (const Constraint& constraint : goal.constraints) {
    if (card.status(constraint) != Status::met) {
      const Estimate& estimate = card[constraint];
      const double growth = constraint.band().distance_to(estimate.mean) > 0
                                ? growth_on_edge
                                : growth_to_settle(estimate, constraint.band()).value_or(unbounded);
      const double to_come =
          (growth - 1) * static_cast<double>(card.over(constraint.scope).episodes);
      outlook = {outlook.hopeless || !(to_come <= most_to_come * static_cast<double>(spent)),
                 std::clamp(growth, outlook.growth, most_growth)};
    }
  }
  return outlook;
}

/// Those of the constraints that are not met.
std::vector<bool> open_setups(const Goal& goal, const Scorecard& card, const Scenarios& scenarios) {
  std::vector<bool> open(scenarios.strata());
  for (const Constraint& constraint : goal.constraints) {
    if (card.status(constraint) == Status::met) {
      continue;
    }
    for (std::size_t stratum = 0; stratum < open.size(); ++stratum) {
      open[stratum] = open[stratum] || constraint.scope.sign_in(scenarios.setups()[stratum]) != 0;
    }
  }
  return open;
}

/// A look before the pilot's end leads to that end, whatever is `wanted`.
double next_size(std::int64_t episodes, std::int64_t pilot_episodes, double wanted) {
  return episodes < pilot_episodes ? static_cast<double>(pilot_episodes) : wanted;
}

}  // namespace

void SequentialTest::allow_for_chance(std::int64_t searched) {
  fewest_to_end_ = std::max(2 * least_pilot, searched / 4);
}

// `episodes` is the size of a holdout in which no setup is left out.
Comparison SequentialTest::compare(const Problem& problem, Scheduler& scheduler,
                                   const Genome& champion, const Scenarios& scenarios,
                                   std::int64_t fewest) {
  const Goal& goal = problem.goal;
  const std::int32_t strata = scenarios.strata();
  const std::int64_t pilot_episodes =
      std::max<std::int64_t>({least_pilot, pilot_a_scope * std::ssize(goal.scopes()), 2 * strata});
  const std::int64_t most_baseline = std::max<std::int64_t>(
      std::min(left_.baseline, std::max(fewest, full_turns(pilot_episodes, strata))), 2);
  std::int64_t most = left_.champion;
  const auto affordable = [&](double episodes) {
    const double capped = std::min(episodes, static_cast<double>(most));
    return std::min(full_turns(std::llround(std::ceil(capped)), strata), most);
  };

  Comparer comparer(problem, {champion}, scenarios);
  std::int64_t episodes =
      affordable(static_cast<double>(std::max<std::int64_t>(fewest, steady_repeats + strata)));
  for (;;) {
    comparer.play(scheduler, {episodes, std::min(episodes, most_baseline)});
    const bool pilot = episodes < pilot_episodes + strata;
    const double tail = pilot ? tail_of_pilot(pilots_++) : tail_of_look(looks_++);
    Comparison comparison = comparer.comparisons(goal.constraints.empty() ? one_tail : tail)[0];
    Outlook outlook;
    if (episodes >= pilot_episodes && !goal.constraints.empty()) {
      const Scorecard card = comparer.last_scorecard(tail_of_look(looks_));
      outlook = pilot ? after_pilot(goal, card) : after_look(goal, card, comparer.spent());
    }
    const bool ends = comparison.champion.status(goal) != Status::unsure || outlook.hopeless;
    if (!ends && !pilot && episodes >= fewest_to_end_ && episodes < most) {
      const std::vector<bool> open = open_setups(goal, comparison.champion, scenarios);
      if (const std::int64_t count = std::count(open.begin(), open.end(), true); count < strata) {
        comparer.narrow_to(open, tail);
        most = episodes + (left_.champion - comparer.spent()) / count * strata;
      }
    }
    if ((ends && episodes >= fewest_to_end_) || episodes == most) {
      last_ = comparer.spent();
      left_ = {left_.champion - last_, left_.baseline - std::min(episodes, most_baseline)};
      return comparison;
    }
    const double wanted = static_cast<double>(episodes) * (ends ? 1 : outlook.growth);
    episodes = affordable(
        next_size(episodes, pilot_episodes, std::max(wanted, static_cast<double>(fewest_to_end_))));
  }
}

}  // namespace brood
