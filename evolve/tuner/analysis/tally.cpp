#include "evolve/tuner/analysis/tally.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace brood {
namespace {

std::vector<Scope> scopes_to_tally(const Problem& problem, const Scenarios& scenarios) {
  std::vector<Scope> scopes(1);
  for (std::int32_t level = 0; level < scenarios.levels(); ++level) {
    scopes.push_back(Scope::of_level(scenarios.first_level() + level));
  }
  std::set<Scope> rest;
  for (const Scope& scope : problem.goal.scopes()) {
    if (!scope.is_whole() && !scope.only_level()) {
      rest.insert(scope);
    }
  }
  for (const Setup& setup : scenarios.setups()) {
    if (problem.outcome && !setup.aside && setup.sides[0] < setup.sides[1]) {
      rest.insert({.sides = {setup.sides[0], setup.sides[1]}, .swaps = true});
    }
  }
  scopes.insert(scopes.end(), rest.begin(), rest.end());
  return scopes;
}

}  // namespace

Tally::Tally(const Problem& problem, const Scenarios& scenarios)
    : problem_(&problem),
      scenarios_(scenarios),
      scopes_(scopes_to_tally(problem, scenarios)),
      index_(scopes_, scenarios.setups()),
      parts_(scopes_.size()) {
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    for (std::size_t column = 0; column < problem.metrics + problem.goal.objectives.size();
         ++column) {
      parts_[part].columns.emplace_back(nonlinear_at(problem.derived, column),
                                        index_.of_scope(part).size());
    }
  }
}

// Only the outcome has a meaning once the seats are swapped.
void Tally::add(std::span<const double> metrics, const Scenario& scenario,
                std::span<const Reading> further) {
  fill_columns(problem_->goal, metrics, row_);
  const int failures = failed(metrics) ? 1 : 0;
  played_ = played_ || failures == 0;
  for (const auto& [scope, stratum, local, is_mirrored] :
       index_.of_stratum(scenarios_.stratum_of(scenario))) {
    Part& part = parts_[scope];
    if (part.closing_tail) {
      continue;
    }
    ++part.episodes;
    part.failed += failures;
    for (std::size_t column = 0; column < row_.size(); ++column) {
      if (!scopes_[scope].swaps || column == problem_->outcome) {
        part.columns[column].add(is_mirrored ? mirrored(row_[column]) : row_[column], metrics,
                                 local);
      }
    }
    for (const auto& [metric, value] : scope == 0 ? further : std::span<const Reading>()) {
      if (!std::isnan(value) &&
          (further_.contains(metric) || problem_->metrics + further_.size() < most_game_metrics)) {
        further_[metric].add(value);
      }
    }
  }
}

void Tally::narrow_to(const std::vector<bool>& in_play, double tail) {
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    for (const ScopeIndex::Entry& entry : index_.of_scope(part)) {
      if (!in_play[entry.stratum] && !parts_[part].closing_tail) {
        parts_[part].closing_tail = tail;
      }
    }
  }
}

double Tally::worst_of(std::size_t objective, const Tally& rival) const {
  RunningStats both = whole(problem_->metrics + objective).values();
  both.add(rival.whole(problem_->metrics + objective).values());
  return problem_->goal.objectives[objective].minimize ? both.most : both.least;
}

Estimate Tally::estimate_of(std::size_t part, std::size_t column, std::span<const Spread> spreads,
                            double tail) const {
  const ColumnTally& own = parts_[part].columns[column];
  Spread spread = spreads[column].joined(spread_of(own.sample()));
  spread.steady = spreads[column].steady;
  return own.estimate(spread, tail);
}

Scorecard Tally::scores_of(std::size_t part, std::span<const Spread> spreads, const Tally& rival,
                           double tail) const {
  const Part& own = parts_[part];
  Scorecard card{own.episodes, own.failed};
  for (std::size_t column = 0; column < problem_->metrics; ++column) {
    card.scores.push_back(estimate_of(part, column, spreads, own.closing_tail.value_or(tail)));
  }
  for (const Objective& objective : problem_->goal.objectives) {
    const std::size_t column = card.scores.size();
    Estimate estimate{.episodes = own.episodes};
    if (problem_->is_nonlinear(objective)) {
      for (const auto& [metric, weight] : objective.terms) {
        estimate = sum_of(estimate, card.scores[metric].times(weight));
      }
    } else if (estimate = estimate_of(part, column, spreads, own.closing_tail.value_or(tail));
               own.failed > 0) {
      const double stand_ins =
          static_cast<double>(own.failed) * worst_of(column - problem_->metrics, rival);
      estimate = estimate.around((own.columns[column].sample().values().sum + stand_ins) /
                                 static_cast<double>(own.episodes));
    }
    card.scores.push_back(estimate);
  }
  if (parts_[0].closing_tail && own.episodes > 0) {
    card.of_holdout = own.episodes * scenarios_.strata() / std::ssize(index_.of_scope(part));
  }
  return card;
}

Estimate Tally::estimate(const Measure& measure, std::span<const Spread> spreads,
                         double tail) const {
  return estimate_of(std::find(scopes_.begin(), scopes_.end(), measure.scope) - scopes_.begin(),
                     measure.column, spreads, tail);
}

std::vector<Spread> Tally::spreads(const Tally& rival) const {
  std::vector<Spread> spreads;
  for (std::size_t column = 0; column < parts_[0].columns.size(); ++column) {
    spreads.push_back(spread_of(whole(column)).backed_by(spread_of(rival.whole(column))));
  }
  doubt_steadiness(spreads, parts_[0].episodes - parts_[0].failed);
  return spreads;
}

Scorecard Tally::scorecard(const Tally& rival, double tail) const {
  const std::vector<Spread> spreads = this->spreads(rival);
  std::vector<Scorecard> cards;
  std::map<Scope, std::size_t> parts;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    cards.push_back(scores_of(part, spreads, rival, tail));
    parts[scopes_[part]] = part;
  }
  const auto aims = static_cast<double>(problem_->goal.constraints.size() + problem_->other_aims);
  for (const Constraint& constraint : problem_->goal.constraints) {
    const std::size_t part = parts.at(constraint.scope);
    if (Estimate& estimate = cards[part].scores[constraint.metric];
        status_in(estimate, constraint.band()) == Status::missed) {
      estimate = estimate_of(part, constraint.metric, spreads,
                             parts_[part].closing_tail.value_or(tail) / aims);
    }
  }

  Scorecard card = cards[0];
  const std::ptrdiff_t first_other = 1 + scenarios_.levels();
  card.by_level.assign(cards.begin() + 1, cards.begin() + first_other);
  card.scopes.assign(scopes_.begin() + first_other, scopes_.end());
  card.by_scope.assign(cards.begin() + first_other, cards.end());
  card.spreads = spreads;
  for (auto [metric, sample] : further_) {
    for (std::int64_t i = 0; i < card.failed; ++i) {
      sample.add_failure();
    }
    card.further[metric] = mean_of(sample, spread_of(sample))
                               .widened(widening_for(parts_[0].closing_tail.value_or(tail)));
  }
  return card;
}

}  // namespace brood
