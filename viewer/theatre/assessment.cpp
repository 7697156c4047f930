#include "viewer/theatre/assessment.hpp"

#include <algorithm>
#include <functional>

namespace brood::viewer {
namespace {

constexpr std::int64_t most_assessed = 4000;
constexpr std::int64_t episodes_a_post = 100;

std::vector<double> columns_of(const Lab& lab, const Genome& genome, const Setting& setting,
                               Trial trial) {
  std::vector<double> metrics(lab.job().arena->metrics.size());
  lab.stages().measure(pitted(genome, setting.player), trial, metrics);
  std::vector<double> columns;
  fill_columns(lab.goal(setting.rung), metrics, columns);
  return columns;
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
  return std::clamp<std::int64_t>(lab.job().plan.holdout, 2, most_assessed);
}

void assess(const Lab& lab, const Genome& genome, const Genome& original, const Setting& setting,
            const Errand<Assessment>::Post& post) {
  const Goal& goal = lab.goal(setting.rung);
  const Trials trials = lab.trials(setting.rung);
  const std::int64_t episodes = assessed_episodes(lab);
  Sample scores(lab.job().arena->metrics.size() + goal.objectives.size());
  Sample changes = scores;
  std::vector<double> merits;
  for (std::int64_t played = 1; played <= episodes; ++played) {
    std::vector<double> columns = columns_of(lab, genome, setting, trials.at(played - 1));
    scores.add(columns);
    merits.push_back(goal.merit(columns));
    if (!original.empty()) {
      const std::vector<double> before = columns_of(lab, original, setting, trials.at(played - 1));
      std::transform(columns.begin(), columns.end(), before.begin(), columns.begin(), std::minus());
      changes.add(columns);
    }
    std::optional<Assessment> news;
    if (played % episodes_a_post == 0 || played == episodes) {
      news = {played, scores.estimates(), original.empty() ? Scores{} : changes.estimates(),
              played == episodes ? std::optional(picks_of(merits, trials)) : std::nullopt};
    }
    if (!post(std::move(news))) {
      return;
    }
  }
}

}  // namespace brood::viewer
