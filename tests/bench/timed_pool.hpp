#pragma once

#include <functional>

#include "evolve/tuner/episodes/worker_pool.hpp"
#include "support/system/stopwatch.hpp"

namespace brood::test {

/// Times the part of a job that threads can share. The pool that it wraps must have one thread,
/// which plays while it collects.
class TimedPool final : public WorkerPool {
 public:
  using Watcher = std::function<void(const EpisodeRecord&)>;

  explicit TimedPool(
      std::unique_ptr<WorkerPool> pool, Watcher watcher = [](const EpisodeRecord&) {})
      : pool_(std::move(pool)), watcher_(std::move(watcher)) {}

  void submit(EpisodeRecord episode) override { pool_->submit(std::move(episode)); }

  void collect(std::vector<EpisodeRecord>& ended, double patience) override {
    const Stopwatch stopwatch;
    const std::size_t before = ended.size();
    pool_->collect(ended, patience);
    std::for_each(ended.begin() + static_cast<std::ptrdiff_t>(before), ended.end(), watcher_);
    seconds_ += stopwatch.seconds();
  }

  [[nodiscard]] double seconds() const { return seconds_; }

 private:
  std::unique_ptr<WorkerPool> pool_;
  Watcher watcher_;
  double seconds_ = 0;
};

}  // namespace brood::test
