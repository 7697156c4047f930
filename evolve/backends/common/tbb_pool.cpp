#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include "evolve/backends/common/shared_queue.hpp"
#include "support/system/interrupt.hpp"

namespace brood {
namespace {

/// An arena's episode leaves the caches cold for the search, which is therefore told of several at
/// once. They are few enough to leave the other threads most of the window.
constexpr std::size_t handed_over_together = 32;

class TbbPool final : public WorkerPool {
 public:
  TbbPool(PlayEpisode play, int threads)
      : queue_(std::move(play)),
        threads_(threads),
        limit_(tbb::global_control::max_allowed_parallelism, threads),
        arena_(threads) {}

  ~TbbPool() noexcept override {
    std::unique_lock lock(queue_.mutex);
    queue_.waiting.clear();
    wait_for_helpers(lock);
  }

  void submit(EpisodeRecord episode) override {
    const std::lock_guard lock(queue_.mutex);
    queue_.waiting.push(std::move(episode));
  }

  // With nothing left to take, each helper is in its last episode, so the wait for all is brief.
  void collect(std::vector<EpisodeRecord>& ended, double /*patience*/) override {
    throw_if_interrupted();
    std::unique_lock lock(queue_.mutex);
    start_helpers(lock);
    while (queue_.play_one(lock) && queue_.ended.size() < handed_over_together) {
    }
    if (queue_.ended.empty()) {
      wait_for_helpers(lock);
    }
    queue_.hand_over(ended);
  }

 private:
  void start_helpers(std::unique_lock<std::mutex>& lock) {
    const int more = std::min(threads_ - 1 - helpers_, static_cast<int>(queue_.waiting.size()) - 1);
    if (more > 0) {
      helpers_ += more;
      lock.unlock();
      arena_.execute([&] {
        for (int started = 0; started < more; ++started) {
          group_.run([this] { help(); });
        }
      });
      lock.lock();
    }
  }

  void help() {
    std::unique_lock lock(queue_.mutex);
    while (queue_.play_one(lock)) {
    }
    --helpers_;
  }

  void wait_for_helpers(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    arena_.execute([this] { group_.wait(); });
    lock.lock();
  }

  SharedQueue queue_;
  int threads_;
  int helpers_ = 0;  // tasks that play until the queue is empty; its mutex covers this too
  tbb::global_control limit_;  // without it, an arena gets no more threads than there are cores
  tbb::task_arena arena_;
  tbb::task_group group_;
};

}  // namespace

int available_threads() { return tbb::info::default_concurrency(); }

std::unique_ptr<WorkerPool> tbb_pool(PlayEpisode play, int threads) {
  return std::make_unique<TbbPool>(std::move(play), threads);
}

}  // namespace brood
