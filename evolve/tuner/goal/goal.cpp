#include "evolve/tuner/goal/goal.hpp"

#include <algorithm>
#include <set>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {
namespace {

/// In standard errors.
constexpr double limit_margin = 1.5;
constexpr double target_slack = 1.5;
/// Personalities that miss a target by less than this share of its `within` are equals.
constexpr double equal_share = 0.1;

double three_percent_of(double value) { return 0.03 * std::max(std::abs(value), 1.0); }

/// Each way to seat two of so many sides. With none, that is one way.
std::vector<Sides> seatings_of(std::int32_t sides) {
  std::vector<Sides> seatings(sides == 0 ? 1 : 0);
  for (std::int32_t first = 0; first < sides; ++first) {
    for (std::int32_t second = 0; second < sides; ++second) {
      if (first != second) {
        seatings.push_back({first, second});
      }
    }
  }
  return seatings;
}

/// Each matchup that the constraints name, once, on any level and with no bounds. The mean of all
/// seatings would say nothing of any of them.
std::vector<Constraint> unbounded_matchups(std::span<const Constraint> constraints) {
  std::vector<Constraint> matchups;
  std::set<std::pair<std::size_t, Scope>> taken;
  for (const Constraint& constraint : constraints) {
    Scope scope = constraint.scope;
    scope.levels.clear();
    if (!scope.sides.empty() && taken.emplace(constraint.metric, scope).second) {
      matchups.push_back(
          {.metric = constraint.metric, .scope = scope, .source = constraint.source});
    }
  }
  return matchups;
}

Goal with_constraints(Goal goal, std::vector<Constraint> kept) {
  if (kept.empty() && goal.objectives.empty()) {
    kept.push_back({goal.constraints[0].metric});
  }
  goal.constraints = std::move(kept);
  return goal;
}

}  // namespace

double Constraint::usual_within(double target) {
  const double to_an_end = target > 0 ? std::min(target, 1 - target) : -target;
  return to_an_end > 0 ? std::min(three_percent_of(target), to_an_end / 2)
                       : three_percent_of(target);
}

double Constraint::excess(double mean, double margin) const {
  margin = std::min(margin, (high - low) / 4);
  return mean - std::clamp(mean, low + margin, high - margin);
}

Interval Constraint::band() const {
  constexpr double rounding = 1e-9;
  const double slack = rounding * (is_target() ? within : std::abs(high < unbounded ? high : low));
  return {low - within - slack, high + within + slack};
}

double Constraint::unit() const {
  const double edge = high < unbounded ? high : low;
  return is_target() ? within : three_percent_of(std::isinf(edge) ? 0 : edge);
}

bool Goal::has_targets() const {
  return std::any_of(constraints.begin(), constraints.end(),
                     [](const Constraint& one) { return one.is_target(); });
}

bool Goal::is_itemised() const {
  return std::any_of(constraints.begin(), constraints.end(),
                     [](const Constraint& one) { return one.is_itemised(); });
}

bool Goal::has_no_first_measure() const {
  const auto is_unlike_first = [&](const Constraint& one) {
    return one.metric != constraints[0].metric;
  };
  return is_itemised() || (objectives.empty() &&
                           std::any_of(constraints.begin(), constraints.end(), is_unlike_first));
}

std::vector<std::int32_t> Goal::named_players() const {
  std::set<std::int32_t> players;
  for (const Constraint& constraint : constraints) {
    players.insert(constraint.scope.players.begin(), constraint.scope.players.end());
  }
  return {players.begin(), players.end()};
}

std::vector<Scope> Goal::scopes() const {
  std::set<Scope> all;
  if (!objectives.empty()) {
    all.emplace();
  }
  for (const Constraint& constraint : constraints) {
    all.insert(constraint.scope);
  }
  return {all.begin(), all.end()};
}

std::vector<std::size_t> Goal::metrics() const {
  std::set<std::size_t> all(varied.begin(), varied.end());
  for (const Objective& objective : objectives) {
    for (const Objective::Term& term : objective.terms) {
      all.insert(term.metric);
    }
  }
  for (const Constraint& constraint : constraints) {
    all.insert(constraint.metric);
  }
  return {all.begin(), all.end()};
}

std::vector<Setup> Goal::setups(std::int32_t first_level, std::int32_t levels, std::int32_t sides,
                                std::int32_t player) const {
  const std::vector<Scope> all = scopes();
  const auto is_needed = [&](const Setup& setup) {
    const Setup swapped{setup.level, setup.player, {setup.sides[1], setup.sides[0]}, setup.aside};
    return std::any_of(all.begin(), all.end(), [&](const Scope& scope) {
      return scope.sign_in(setup) != 0 || scope.sign_in(swapped) != 0;
    });
  };
  const std::vector<std::int32_t> named = named_players();
  std::set<std::int32_t> players(named.begin(), named.end());
  if (!pools_players) {
    players.insert(player);
  }
  std::vector<Setup> needed;
  for (const std::int32_t met : players) {
    for (const Sides& seating : seatings_of(sides)) {
      for (std::int32_t level = first_level; level < first_level + levels; ++level) {
        if (const Setup setup{level, met, seating, met != player && !pools_players};
            is_needed(setup)) {
          needed.push_back(setup);
        }
      }
    }
  }
  const bool all_aside =
      std::all_of(needed.begin(), needed.end(), [](const Setup& setup) { return setup.aside; });
  for (Setup& setup : needed) {
    setup.aside = setup.aside && !all_aside;
  }
  return needed;
}

// Limits for each level become one over all the other levels.
Goal Goal::on_other_levels() const {
  std::vector<Constraint> kept;
  for (const Constraint& constraint : constraints) {
    if (constraint.scope.levels.empty()) {
      kept.push_back(constraint);
    } else if (!constraint.is_itemised() && constraint.scope.levels[0] == 0) {
      kept.push_back({constraint.metric, constraint.low, constraint.high});
    }
  }
  if (kept.empty() && objectives.empty()) {
    kept = unbounded_matchups(constraints);
  }
  Goal goal = with_constraints(*this, kept);
  if (pools_players) {  // the same player models must still be met
    goal.constraints.push_back({.metric = metrics()[0], .scope = {.players = named_players()}});
  }
  return goal;
}

Goal Goal::against_other_player() const {
  std::vector<Constraint> kept = constraints;
  std::erase_if(kept,
                [](const Constraint& constraint) { return !constraint.scope.players.empty(); });
  Goal goal = with_constraints(*this, kept);
  goal.pools_players = false;
  return goal;
}

bool Goal::sees_alike(std::span<const double> one, std::span<const double> other) const {
  if (failed(one) || failed(other)) {
    return failed(one) == failed(other);
  }
  const auto same = [&](std::size_t metric) { return same_value(one[metric], other[metric]); };
  return std::all_of(objectives.begin(), objectives.end(),
                     [&](const Objective& each) {
                       return same_value(each.value(one), each.value(other));
                     }) &&
         std::all_of(constraints.begin(), constraints.end(),
                     [&](const Constraint& each) { return same(each.metric); }) &&
         std::all_of(varied.begin(), varied.end(), same);
}

void Goal::read(std::span<const double> metrics, const Setup& setup,
                std::span<RunningStats> goal_stats) const {
  auto stats = goal_stats.begin();
  for (const Objective& objective : objectives) {
    if (!setup.aside) {
      stats->add(objective.fitness(objective.value(metrics)));
    }
    ++stats;
  }
  for (const Constraint& constraint : constraints) {
    if (const int sign = constraint.scope.sign_in(setup); sign != 0) {
      stats->add(sign > 0 ? metrics[constraint.metric] : mirrored(metrics[constraint.metric]));
    }
    ++stats;
  }
}

Miss Goal::miss(std::span<const RunningStats> goal_stats, bool trusted, double played) const {
  Miss squared;
  auto next = of_constraints(goal_stats).begin();
  for (const Constraint& constraint : constraints) {
    const RunningStats& stats = *next++;
    const double error = stats.error();
    const double slack = constraint.is_target() ? std::max(trusted ? target_slack * error : 0,
                                                           equal_share * constraint.within)
                                                : 0;
    const double off =
        std::abs(constraint.excess(stats.mean(), limit_margin * error * std::sqrt(played))) - slack;
    if (stats.count > 0 && off > 0) {
      squared.size += (off / constraint.unit()) * (off / constraint.unit());
      squared.error += (error / constraint.unit()) * (error / constraint.unit());
    }
  }
  return {std::sqrt(squared.size), std::sqrt(squared.error)};
}

}  // namespace brood
