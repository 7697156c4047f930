#include "evolve/tuner/episodes/scheduler.hpp"

#include <stdexcept>

namespace brood {

void Scheduler::submit(EpisodeRequest request) {
  Slot& slot = window_[index_of(next_id_)];
  static_cast<EpisodeRequest&>(slot.episode) = request;
  slot.ended = false;
  pool_->submit({std::move(request), next_id_++, phase_,
                 phase_ == Phase::holdout ? Isolation::personality : Isolation::none});
}

EpisodeRecord Scheduler::next() {
  Slot& first = window_[index_of(first_id_)];
  while (!first.ended) {
    collected_.clear();
    pool_->collect(collected_, 1);
    for (EpisodeRecord& episode : collected_) {
      Slot& slot = window_[index_of(episode.id)];
      slot.episode = std::move(episode);
      slot.ended = true;
    }
  }
  EpisodeRecord oldest = std::move(first.episode);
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
  requests.reserve(next_id_ - first_id_);
  for (std::int64_t id = first_id_; id < next_id_; ++id) {
    requests.push_back(static_cast<const EpisodeRequest&>(window_[index_of(id)].episode));
  }
  return requests;
}

void Scheduler::resume(std::int64_t first_id, std::span<const EpisodeRequest> in_play) {
  if (first_id < 0 || in_play.size() > window_.size()) {
    throw std::out_of_range("the saved episodes do not fit the window");
  }
  first_id_ = next_id_ = first_id;
  for (const EpisodeRequest& request : in_play) {
    submit(request);
  }
}

}  // namespace brood
