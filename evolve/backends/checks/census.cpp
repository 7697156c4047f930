#include "evolve/backends/checks/census.hpp"

#include <algorithm>

namespace brood {

void Census::collect(std::vector<EpisodeRecord>& ended, double patience) {
  const std::size_t before = ended.size();
  pool_->collect(ended, patience);
  for (const EpisodeRecord& episode : std::span(ended).subspan(before)) {
    played_ += episode.tries;
    if (!seeds_matter_ && !failed(episode.metrics)) {
      watch(episode);
    }
  }
}

bool Census::seeds_ignored() const {
  constexpr std::int64_t enough_pairs = 30;
  return !seeds_matter_ && informative_ && pairs_ >= enough_pairs;
}

void Census::watch(const EpisodeRecord& episode) {
  constexpr std::size_t most_recent = 4096;
  if (first_.empty()) {
    first_ = episode.metrics;
    informative_ = std::any_of(first_.begin(), first_.end(),
                               [](double value) { return value != 0 && value != 1; });
  }
  informative_ = informative_ || !same_metrics(episode.metrics, first_);
  if (recent_.size() == most_recent) {
    recent_.clear();
  }
  const Scenario& scenario = episode.scenario;
  const EpisodeRecord& earlier =
      recent_
          .try_emplace({episode.genome, scenario.level, scenario.player, scenario.sides}, episode)
          .first->second;
  if (earlier.scenario.seed != scenario.seed) {
    ++pairs_;
    seeds_matter_ = !same_metrics(episode.metrics, earlier.metrics);
  }
}

}  // namespace brood
