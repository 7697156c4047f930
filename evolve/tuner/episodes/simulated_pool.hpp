#pragma once

#include <deque>
#include <functional>
#include <map>

#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

/// Workers on an imagined clock, which show how long a job would take on any number of them.
class SimulatedPool final : public WorkerPool {
 public:
  /// It fills in an episode's metrics, and gives the seconds that a worker would spend on it.
  using Play = std::function<double(EpisodeRecord&)>;

  SimulatedPool(std::size_t workers, Play play) : workers_(workers), play_(std::move(play)) {}

  void submit(EpisodeRecord episode) override { waiting_.push_back(std::move(episode)); }

  void collect(std::vector<EpisodeRecord>& ended, double /*patience*/) override {
    for (; !waiting_.empty() && playing_.size() < workers_; waiting_.pop_front()) {
      const double seconds = play_(waiting_.front());
      busy_seconds_ += seconds;
      playing_.emplace(seconds_ + seconds, std::move(waiting_.front()));
    }
    auto first = playing_.extract(playing_.begin());
    seconds_ = first.key();
    ended.push_back(std::move(first.mapped()));
  }

  [[nodiscard]] double seconds() const { return seconds_; }
  /// How many workers have been busy, on average.
  [[nodiscard]] double mean_busy() const { return busy_seconds_ / seconds_; }

 private:
  std::size_t workers_;
  Play play_;
  std::deque<EpisodeRecord> waiting_;
  std::multimap<double, EpisodeRecord> playing_;  // by the time at which each ends
  double seconds_ = 0;
  double busy_seconds_ = 0;
};

}  // namespace brood
