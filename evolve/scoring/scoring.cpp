#include "evolve/scoring/scoring.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace brood {
namespace {

std::int64_t median_episode(const Goal& goal, const Results& results, std::size_t who) {
  std::vector<std::int64_t> played;
  std::vector<double> merits;
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    if (!failed(results.at(who, episode))) {
      played.push_back(static_cast<std::int64_t>(episode));
      merits.push_back(goal.merit(results.at(who, episode)));
    }
  }
  return played.empty() ? 0 : played[median_place(merits)];
}

/// The episodes of one or more personalities. A failed one counts as the worst that any has played.
/// With no objective there is no worst, and any stand-in would move a mean, so it is left out.
class Tallies {
 public:
  Tallies(const Problem& problem, std::size_t count)
      : goal_(problem.goal),
        samples_(count, Sample(problem.metrics + goal_.objectives.size())),
        failures_(count) {}

  void add(std::size_t who, std::span<const double> metrics) {
    if (failed(metrics)) {
      ++failures_[who];
      return;
    }
    fill_columns(goal_, metrics, columns_);
    samples_[who].add(columns_);
    if (worst_.empty() || goal_.merit(metrics) < goal_.merit(worst_)) {
      worst_ = columns_;
    }
  }

  [[nodiscard]] std::span<const double> worst() const {
    return worst_.empty() ? throw std::runtime_error("every held-out episode failed")
                          : std::span(worst_);
  }

  [[nodiscard]] Scores estimates(std::size_t who) const {
    Sample sample = samples_[who];
    for (std::int64_t i = 0; i < failures_[who] && (!goal_.objectives.empty() || sample.rows() < 2);
         ++i) {
      sample.add(worst());
    }
    return sample.estimates();
  }

 private:
  Goal goal_;
  std::vector<Sample> samples_;
  std::vector<std::int64_t> failures_;
  std::vector<double> columns_;
  std::vector<double> worst_;
};

/// How much nearer to an aim the champion is. The `lead` between the two tells how they vary
/// together.
Estimate gain_in_nearness(const Aim& aim, Estimate champion, Estimate baseline, Estimate lead) {
  const auto side = [&](Estimate estimate) {
    const double excess = aim.excess(estimate.mean);
    return excess == 0 ? 0 : std::copysign(1.0, excess);
  };
  const double own = champion.ci95 * champion.ci95;
  const double other = baseline.ci95 * baseline.ci95;
  const double square = std::abs(side(champion)) * own + std::abs(side(baseline)) * other -
                        side(champion) * side(baseline) * (own + other - lead.ci95 * lead.ci95);
  return {std::abs(aim.excess(baseline.mean)) - std::abs(aim.excess(champion.mean)),
          std::sqrt(std::max(square, 0.0))};
}

/// A champion and the baseline, trial by trial. No failure adds to the gain: where the baseline has
/// failed, the gain is nothing.
class Duel {
 public:
  Duel(const Problem& problem, std::size_t levels)
      : problem_(&problem), levels_(levels), tallies_(problem, 2 * (1 + levels)) {}

  void add(std::span<const double> own, std::span<const double> rival, std::size_t level) {
    const Goal& goal = problem_->goal;
    for (const std::size_t pair : {std::size_t{0}, 1 + level}) {
      tallies_.add(2 * pair, own);
      tallies_.add(2 * pair + 1, rival);
    }
    if (failed(own) && !failed(rival) && !goal.objectives.empty()) {
      unanswered_.push_back(goal.merit(rival));
    } else {
      const double lead = failed(own) || failed(rival) ? 0 : goal.merit(own) - goal.merit(rival);
      leads_.add({&lead, 1});
    }
  }

  [[nodiscard]] Comparison comparison(bool by_level) const {
    const Goal& goal = problem_->goal;
    Sample leads = leads_;
    for (const double merit : unanswered_) {
      const double lead = goal.merit(tallies_.worst()) - merit;
      leads.add({&lead, 1});
    }
    Comparison result{tallies_.estimates(0), tallies_.estimates(1), leads.estimates()[0], typical};
    if (goal.objectives.empty()) {
      const Aim& aim = goal.aims[0];
      result.gain = gain_in_nearness(aim, result.champion[aim.metric], result.baseline[aim.metric],
                                     result.gain);
    }
    for (std::size_t pair = 1; by_level && pair <= levels_; ++pair) {
      result.by_level.push_back({tallies_.estimates(2 * pair), tallies_.estimates(2 * pair + 1)});
    }
    return result;
  }

  Trial typical;

 private:
  const Problem* problem_;
  std::size_t levels_;
  Tallies tallies_;  // both sides over all levels, and then on each
  Sample leads_{1};
  std::vector<double> unanswered_;  // the baseline's merit where only the champion failed
};

}  // namespace

std::size_t median_place(std::span<const double> merits) {
  std::vector<std::size_t> order(merits.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return merits[a] < merits[b]; });
  return order.at(order.size() / 2);
}

void fill_columns(const Goal& goal, std::span<const double> metrics, std::vector<double>& columns) {
  columns.assign(metrics.begin(), metrics.end());
  for (const Objective& objective : goal.objectives) {
    columns.push_back(objective.value(metrics));
  }
}

std::vector<std::size_t> goal_columns(const Problem& problem) {
  std::vector<std::size_t> columns(problem.goal.objectives.size());
  std::iota(columns.begin(), columns.end(), problem.metrics);
  for (const Aim& aim : problem.goal.aims) {
    if (std::find(columns.begin(), columns.end(), aim.metric) == columns.end()) {
      columns.push_back(aim.metric);
    }
  }
  return columns;
}

std::vector<std::size_t> member_columns(const Problem& problem) {
  std::vector<std::size_t> columns = goal_columns(problem);
  for (const std::size_t metric : problem.goal.varied) {
    const Objective& objective = problem.goal.objectives[0];
    if (std::count(columns.begin(), columns.end(), metric) == 0 &&
        !(objective.is_one_metric() && objective.terms[0].metric == metric)) {
      columns.push_back(metric);
    }
  }
  return columns;
}

const Aim* first_missed(const Goal& goal, const Comparison& comparison) {
  const auto missed = std::find_if(goal.aims.begin(), goal.aims.end(), [&](const Aim& aim) {
    return !aim.met_by(comparison.champion_at(aim).mean);
  });
  return missed == goal.aims.end() ? nullptr : &*missed;
}

Scores measure(const Problem& problem, Evaluator& evaluator, const Genome& genome,
               const Trials& trials, std::int64_t episodes) {
  Tallies tallies(problem, 1);
  each_batch(evaluator, {genome}, trials, episodes, [&](std::int64_t, const Results& results) {
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      tallies.add(0, results.at(0, episode));
    }
  });
  return tallies.estimates(0);
}

std::vector<Comparison> compare(const Problem& problem, Evaluator& evaluator,
                                std::vector<Genome> champions, const Trials& trials,
                                std::int64_t episodes) {
  std::vector<Duel> duels(champions.size(), Duel(problem, trials.levels()));
  champions.push_back(problem.genes.baseline());
  each_batch(evaluator, champions, trials, episodes,
             [&](std::int64_t first, const Results& results) {
               for (std::size_t who = 0; who < duels.size(); ++who) {
                 for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
                   duels[who].add(results.at(who, episode), results.at(duels.size(), episode),
                                  trials.at(first + episode).level - trials.first_level());
                 }
                 if (first == 0) {
                   duels[who].typical = trials.at(median_episode(problem.goal, results, who));
                 }
               }
             });
  std::vector<Comparison> comparisons;
  comparisons.reserve(duels.size());
  for (const Duel& duel : duels) {
    comparisons.push_back(duel.comparison(episodes >= 2 * trials.levels()));
  }
  return comparisons;
}

}  // namespace brood
