#include "viewer/theatre/assessment.hpp"

#include <algorithm>

#include "evolve/scoring/tally.hpp"

namespace brood::viewer {
namespace {

constexpr std::int64_t most_assessed = 4000;
constexpr std::int64_t episodes_a_post = 100;

std::vector<double> measured(const Lab& lab, const Genome& genome, const Setting& setting,
                             Trial trial) {
  std::vector<double> metrics(lab.job().arena->metrics.size());
  lab.stages().measure(pitted(genome, setting.player), trial, metrics);
  return metrics;
}

// A run picks the typical one from its first batch, which it shares with the baseline.
std::array<Trial, 3> picks_of(std::span<const double> merits, const Trials& trials) {
  const std::size_t typical =
      median_place(merits.first(std::min<std::size_t>(merits.size(), largest_batch / 2)));
  return {trials.at(std::min_element(merits.begin(), merits.end()) - merits.begin()),
          trials.at(static_cast<std::int64_t>(typical)),
          trials.at(std::max_element(merits.begin(), merits.end()) - merits.begin())};
}

}  // namespace

std::int64_t assessed_episodes(const Lab& lab) {
  return std::min(lab.job().plan.allotment(lab.goal(0)).holdout.champion, most_assessed);
}

void assess(const Lab& lab, const Genome& genome, const Genome& original, const Setting& setting,
            const Errand<Assessment>::Post& post) {
  Problem problem = lab.job().plan.problem;
  problem.goal = lab.goal(setting.rung);
  const Trials trials = lab.trials(setting.rung);
  const std::int64_t episodes = assessed_episodes(lab);
  Tally tally(problem, trials.levels());
  Changes changes(problem, trials.levels());
  std::vector<double> merits;
  for (std::int64_t played = 1; played <= episodes; ++played) {
    const Trial trial = trials.at(played - 1);
    const std::vector<double> metrics = measured(lab, genome, setting, trial);
    tally.add(metrics, trials.turn_of(played - 1));
    merits.push_back(problem.goal.merit(metrics));
    if (!original.empty()) {
      changes.add(metrics, measured(lab, original, setting, trial), trials.turn_of(played - 1));
    }
    std::optional<Assessment> news;
    if (played % episodes_a_post == 0 || played == episodes) {
      const Scorecard card = tally.scorecard(tally);
      const std::size_t column = score_column(problem);
      news = {played, card.scores,
              original.empty()
                  ? std::nullopt
                  : std::optional(changes.in(column, std::nullopt, card.spreads[column])),
              played == episodes ? std::optional(picks_of(merits, trials)) : std::nullopt};
    }
    if (!post(std::move(news))) {
      return;
    }
  }
}

}  // namespace brood::viewer
