#include <condition_variable>
#include <list>

#include "evolve/backends/common/shared_queue.hpp"
#include "support/system/interrupt.hpp"
#include "support/system/thread.hpp"

namespace brood {
namespace {

class ThreadPool final : public WorkerPool {
 public:
  ThreadPool(PlayEpisode play, int threads)
      : queue_(std::move(play)), most_threads_(threads > 1 ? threads : 0) {}

  ~ThreadPool() override {
    const std::lock_guard lock(queue_.mutex);
    stopping_ = true;
    submitted_.notify_all();
  }

  void submit(EpisodeRecord episode) override {
    if (threads_.size() < most_threads_) {
      threads_.emplace_back([this] { work(); });
    }
    const std::lock_guard lock(queue_.mutex);
    queue_.waiting.push(std::move(episode));
    submitted_.notify_one();
  }

  void collect(std::vector<EpisodeRecord>& ended, double patience) override {
    throw_if_interrupted();
    std::unique_lock lock(queue_.mutex);
    if (most_threads_ == 0) {
      queue_.play_one(lock);
    } else if (queue_.ended.empty()) {
      played_.wait_for(lock, std::chrono::duration<double>(std::min(patience, longest_unheeded)));
    }
    queue_.hand_over(ended);
  }

 private:
  void work() {
    for (std::unique_lock lock(queue_.mutex); !stopping_;) {
      if (queue_.play_one(lock)) {
        played_.notify_one();
      } else {
        submitted_.wait(lock);
      }
    }
  }

  SharedQueue queue_;
  std::size_t most_threads_;
  bool stopping_ = false;
  std::condition_variable submitted_;
  std::condition_variable played_;
  std::list<LargeStackThread> threads_;  // last, so that they end first
};

}  // namespace

std::unique_ptr<WorkerPool> thread_pool(PlayEpisode play, int threads) {
  return std::make_unique<ThreadPool>(std::move(play), threads);
}

}  // namespace brood
