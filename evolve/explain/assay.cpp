#include "evolve/explain/assay.hpp"

namespace brood {
namespace {

constexpr double harmless_share = 0.1;

struct Pairs {
  std::vector<Gauge> changes;  // in the goal's columns
  std::vector<Gauge> shifts;   // in its gauges
  bool failed = false;
};

Estimate estimate_of(const Gauge& gauge) {
  return {gauge.mean,
          t_quantile(std::max<std::int64_t>(std::llround(gauge.freedom()), 1)) * gauge.error()};
}

}  // namespace

std::vector<Difference> Assay::play(std::vector<Genome> variants, std::int64_t episodes) {
  const Goal& goal = problem_->goal;
  const std::vector<std::size_t> judged = goal_columns(*problem_);
  std::vector<Pairs> all(variants.size(),
                         {std::vector<Gauge>(judged.size()), std::vector<Gauge>(goal.gauges())});
  variants.push_back(*champion_);
  std::vector<double> gaps(problem_->metrics);
  std::vector<double> columns;
  const auto add = [&](Pairs& pairs, std::span<const double> own, std::span<const double> champion,
                       Trial trial) {
    pairs.failed = pairs.failed || (failed(own) && !failed(champion));
    if (!failed(own) && !failed(champion)) {
      std::transform(own.begin(), own.end(), champion.begin(), gaps.begin(), std::minus());
      goal.read(gaps, trial.level, pairs.shifts);
      fill_columns(goal, gaps, columns);
      for (std::size_t i = 0; i < judged.size(); ++i) {
        pairs.changes[i].add(columns[judged[i]]);
      }
    }
  };
  each_batch(*evaluator_, variants, trials_, episodes,
             [&](std::int64_t first, const Results& results) {
               for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
                 for (std::size_t i = 0; i < all.size(); ++i) {
                   add(all[i], results.at(i, episode), results.at(all.size(), episode),
                       trials_.at(first + episode));
                 }
               }
             });
  trials_ = trials_.after(episodes);

  std::vector<Difference> differences;
  for (const Pairs& pairs : all) {
    Difference& difference = differences.emplace_back();
    if (pairs.changes[0].count >= 2) {
      std::transform(pairs.changes.begin(), pairs.changes.end(),
                     std::back_inserter(difference.changes), estimate_of);
    }
    difference.harmful = pairs.failed || harms(pairs.shifts);
  }
  return differences;
}

bool Assay::harms(std::span<const Gauge> shifts) const {
  const Goal& goal = problem_->goal;
  const auto beyond = [](double loss, const Gauge& shift, double room) {
    return shift.count >= 2 && loss > std::max(room, clear_loss * estimate_of(shift).ci95);
  };
  for (std::size_t i = 0; i < goal.objectives.size(); ++i) {
    const std::size_t column = problem_->metrics + i;
    const double gain = std::abs(holdout_->champion[column].mean - holdout_->baseline[column].mean);
    if (beyond(-shifts[i].mean, shifts[i], harmless_share * gain)) {
      return true;
    }
  }
  auto shift = goal.of_aims(shifts).begin();
  return std::any_of(goal.aims.begin(), goal.aims.end(), [&](const Aim& aim) {
    const Gauge& own = *shift++;
    const double now = holdout_->champion_at(aim).mean;
    const double room = aim.within + (own.mean > 0 ? aim.high - now : now - aim.low);
    return beyond(std::abs(own.mean), own, std::max(room, harmless_share * aim.unit()));
  });
}

}  // namespace brood
