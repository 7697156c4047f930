#pragma once

#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace brood::viewer {

/// Work on a thread of its own, which may publish ever better results as it goes.
template <class Result>
class BackgroundTask {
 public:
  /// Returns false once the work should give up.
  using Publish = std::function<bool(std::optional<Result>)>;

  /// Gives up any work in hand, and forgets its result.
  void cancel() {
    thread_ = {};
    result_ = published_ = std::nullopt;
    failure_ = nullptr;
    busy_ = done_ = false;
  }

  /// `work` should publish often, if only nothing, since giving it up waits for that.
  void start(std::function<void(const Publish&)> work) {
    cancel();
    busy_ = true;
    thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
      std::exception_ptr failure;
      try {
        work([&](std::optional<Result> result) {
          if (result) {
            const std::lock_guard lock(mutex_);
            published_ = std::move(result);
          }
          return !stop.stop_requested();
        });
      } catch (...) {
        failure = std::current_exception();
      }
      const std::lock_guard lock(mutex_);
      failure_ = failure;
      done_ = true;
    });
  }

  /// Takes up the latest result, and returns whether there is news. Throws what the work threw.
  bool collect() {
    const std::lock_guard lock(mutex_);
    const bool news = published_ || (busy_ && done_);
    if (published_) {
      result_ = std::exchange(published_, std::nullopt);
    }
    busy_ = busy_ && !done_;
    if (failure_) {
      std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return news;
  }

  void wait() {
    if (thread_.joinable()) {
      thread_.join();
    }
  }

  /// Both are as of the last `collect`.
  [[nodiscard]] bool busy() const { return busy_; }
  [[nodiscard]] const std::optional<Result>& result() const { return result_; }

 private:
  std::optional<Result> result_;
  bool busy_ = false;
  std::mutex mutex_;  // for the next three
  std::optional<Result> published_;
  std::exception_ptr failure_;
  bool done_ = false;
  std::jthread thread_;  // last, so that it ends first
};

}  // namespace brood::viewer
