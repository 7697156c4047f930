#include "evolve/tuner/analysis/tally.hpp"

#include <cmath>

namespace brood {
namespace {

void add_episode(Sample& sample, double value, bool has_failed, std::size_t level) {
  if (has_failed) {
    sample.add_failure(level);
  } else {
    sample.add(value, level);
  }
}

}  // namespace

Tally::Tally(const Problem& problem, std::size_t levels)
    : problem_(&problem),
      columns_(problem.metrics + problem.goal.objectives.size(), Sample(levels)) {}

void Tally::add(std::span<const double> metrics, std::size_t level,
                std::span<const Reading> further) {
  fill_columns(problem_->goal, metrics, row_);
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    add_episode(columns_[i], row_[i], failed(metrics), level);
  }
  for (const auto& [metric, value] : further) {
    if (!std::isnan(value) &&
        (further_.contains(metric) || problem_->metrics + further_.size() < most_game_metrics)) {
      further_[metric].add(value);
    }
  }
}

double Tally::worst_of(std::size_t objective, const Tally& rival) const {
  RunningStats both = column(problem_->metrics + objective).values();
  both.add(rival.column(problem_->metrics + objective).values());
  return problem_->goal.objectives[objective].minimize ? both.most : both.least;
}

Scorecard Tally::scores_on(std::optional<std::size_t> level, const std::vector<Spread>& spreads,
                           const Tally& rival) const {
  Scorecard card;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const Sample sample = level ? columns_[i].on_level(*level) : columns_[i];
    const RunningStats values = sample.values();
    if (i == 0) {  // every episode that does not fail reports the first metric
      for (const Stratum& stratum : sample.strata()) {
        card.failed += std::llround(stratum.failed);
      }
      card.episodes = card.failed + std::llround(values.count);
    }
    Estimate& estimate = card.scores.emplace_back(mean_of(sample, spreads[i]));
    if (i >= problem_->metrics && card.failed > 0) {
      const double stand_ins =
          static_cast<double>(card.failed) * worst_of(i - problem_->metrics, rival);
      estimate = estimate.around((values.sum + stand_ins) / static_cast<double>(card.episodes));
    }
  }
  return card;
}

Scorecard Tally::scorecard(const Tally& rival) const {
  std::vector<Spread> spreads;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    spreads.push_back(spread_of(columns_[i]).backed_by(spread_of(rival.columns_[i])));
  }
  doubt_steadiness(spreads, std::llround(columns_[0].values().count));
  Scorecard card = scores_on(std::nullopt, spreads, rival);
  for (std::size_t level = 0; level < columns_[0].strata().size(); ++level) {
    card.by_level.push_back(scores_on(level, spreads, rival));
  }
  card.spreads = spreads;
  for (auto [metric, sample] : further_) {
    for (std::int64_t i = 0; i < card.failed; ++i) {
      sample.add_failure();
    }
    card.further[metric] = mean_of(sample, spread_of(sample));
  }
  return card;
}

Changes::Changes(const Problem& problem, std::size_t levels) : goal_(&problem.goal) {
  for (const std::size_t column : goal_columns(problem)) {
    columns_[column] = {Sample(levels), Sample(levels), Sample(levels)};
  }
}

void Changes::add(std::span<const double> own, std::span<const double> rival, std::size_t level) {
  fill_columns(*goal_, own, own_row_);
  fill_columns(*goal_, rival, rival_row_);
  for (auto& [column, paired] : columns_) {
    add_episode(paired.own, own_row_[column], failed(own), level);
    add_episode(paired.rival, rival_row_[column], failed(rival), level);
    add_episode(paired.differences, own_row_[column] - rival_row_[column],
                failed(own) || failed(rival), level);
  }
  failures_.add((failed(own) ? 1 : 0) - (failed(rival) ? 1 : 0));
}

Estimate Changes::in(std::size_t column, std::optional<std::int32_t> level,
                     const Spread& known) const {
  const Paired& paired = columns_.at(column);
  return difference_of(level ? paired.differences.on_level(*level) : paired.differences,
                       spread_of(paired.own), spread_of(paired.rival).joined(known), known.steady);
}

Estimate Changes::in_failures() const { return difference_of(failures_, {}, {}, false); }

}  // namespace brood
