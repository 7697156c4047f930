#include "evolve/tuner/episodes/scheduler.hpp"

namespace brood {

void Scheduler::submit(EpisodeRequest request) {
  pool_->submit({request, first_id_ + std::ssize(window_), phase_,
                 phase_ == Phase::holdout ? Isolation::personality : Isolation::none});
  window_.push_back({std::move(request)});
}

EpisodeRecord Scheduler::next() {
  while (!window_.front().ended) {
    for (EpisodeRecord& episode : await_episodes(*pool_)) {
      Slot& slot = window_.at(episode.id - first_id_);
      slot.ended = std::move(episode);
    }
  }
  EpisodeRecord oldest = std::move(window_.front().ended).value();
  window_.pop_front();
  ++first_id_;
  if (watcher_) {
    watcher_(oldest);
  }
  return oldest;
}

void Scheduler::run(const std::function<std::optional<EpisodeRequest>()>& ask,
                    const Watcher& tell) {
  while (true) {
    if (std::optional<EpisodeRequest> request = has_room() ? ask() : std::nullopt) {
      submit(std::move(*request));
    } else if (idle()) {
      return;
    } else {
      tell(next());
    }
  }
}

std::vector<EpisodeRequest> Scheduler::in_play() const {
  std::vector<EpisodeRequest> requests;
  requests.reserve(window_.size());
  for (const Slot& slot : window_) {
    requests.push_back(slot.request);
  }
  return requests;
}

void Scheduler::resume(std::int64_t first_id, std::span<const EpisodeRequest> in_play) {
  first_id_ = first_id;
  for (const EpisodeRequest& request : in_play) {
    submit(request);
  }
}

}  // namespace brood
