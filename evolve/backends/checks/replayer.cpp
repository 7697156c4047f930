#include "evolve/backends/checks/replayer.hpp"

#include <map>

namespace brood {

EpisodeRecord Replayer::repeat_of(const EpisodeRecord& earlier, Isolation isolation) {
  return {{earlier.genome, earlier.scenario}, --last_id_, Phase::repeat, isolation};
}

bool Replayer::differ(const EpisodeRecord& earlier, const EpisodeRecord& again) const {
  return !failed(again.metrics) && !same_metrics(std::span(earlier.metrics).first(goal_metrics_),
                                                 std::span(again.metrics).first(goal_metrics_));
}

std::vector<EpisodeRecord> Replayer::differing(std::span<const EpisodeRecord> episodes) {
  std::map<std::int64_t, const EpisodeRecord*> in_play;
  for (const EpisodeRecord& episode : episodes) {
    EpisodeRecord repeat = repeat_of(episode, Isolation::none);
    in_play[repeat.id] = &episode;
    pool_->submit(std::move(repeat));
  }
  std::vector<EpisodeRecord> found;
  while (!in_play.empty()) {
    for (const EpisodeRecord& again : await_episodes(*pool_)) {
      if (const EpisodeRecord& earlier = *in_play.extract(again.id).mapped();
          differ(earlier, again)) {
        found.push_back(earlier);
      }
    }
  }
  return found;
}

// Two more tries in the same process show up a game that draws from one stream of its own, whatever
// the seed. One in another process shows up chance that is fixed when a process starts.
Replayer::Finding Replayer::examine(EpisodeRecord& episode) {
  const EpisodeRecord fresh = play_alone(*pool_, repeat_of(episode, Isolation::episode));
  if (!differ(episode, fresh)) {
    return Finding::same;
  }
  for (const Isolation isolation :
       {Isolation::personality, Isolation::personality, Isolation::episode}) {
    if (differ(fresh, play_alone(*pool_, repeat_of(episode, isolation)))) {
      return Finding::varies;
    }
  }
  episode.metrics = fresh.metrics;
  return Finding::differs;
}

// They are played twice over, so that each comes after every other.
Replayer::Cause Replayer::find_cause(std::span<const EpisodeRecord> episodes) {
  std::vector<EpisodeRecord> twice(episodes.begin(), episodes.end());
  twice.insert(twice.end(), episodes.begin(), episodes.end());
  for (const EpisodeRecord& episode : twice) {
    if (differ(episode, play_alone(*pool_, repeat_of(episode, Isolation::none)))) {
      return Cause::leak;
    }
  }
  return differing(twice).empty() ? Cause::change : Cause::interference;
}

}  // namespace brood
