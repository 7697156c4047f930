#include "evolve/backends/game/outcome_check.hpp"

#include <fmt/core.h>

namespace brood {

void expect_share(const EpisodeRecord& episode, const Problem& problem, const Names& metrics) {
  if (!problem.outcome || failed(episode.metrics)) {
    return;
  }
  if (const double share = episode.metrics[*problem.outcome]; share < 0 || share > 1) {
    throw InputError(fmt::format(
        "the game gave {0} for {1}, but a matchup needs the first side's share of a win: 1, 0, or "
        "0.5 for a draw. Report that and name it as world.outcome, or derive it in [metrics], as "
        "ahead = {{ of = \"{1}\", min = 0.001 }}",
        share, metrics[*problem.outcome]));
  }
}

void OutcomeCheck::collect(std::vector<EpisodeRecord>& ended, double patience) {
  std::vector<EpisodeRecord> played;
  pool_->collect(played, patience);
  for (EpisodeRecord& episode : played) {
    expect_share(episode, *problem_, *metrics_);
    ended.push_back(std::move(episode));
  }
}

}  // namespace brood
