// Ranks as threads of one process.
#pragma once

#include <deque>
#include <future>
#include <mutex>

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/backends/cluster/worker_rank.hpp"
#include "evolve/project/job/job_record.hpp"

namespace brood::test {

class ThreadRanks {
 public:
  /// Every rank but 0 begins to serve, on `threads`.
  ThreadRanks(int ranks, int threads) : inboxes_(ranks) {
    for (int rank = 0; rank < ranks; ++rank) {
      transports_.emplace_back(*this, rank);
    }
    for (int rank = 1; rank < ranks; ++rank) {
      serving_.push_back(std::async(std::launch::async, [this, rank, threads] {
        serve_as_rank(transports_[rank], threads, pool_for_job);
      }));
    }
  }

  /// A Cluster must take it and be closed, or the other ranks never end.
  Transport& first() { return transports_[0]; }

  /// The messages so far, and their bytes.
  std::pair<std::size_t, std::size_t> traffic() {
    const std::lock_guard lock(mutex_);
    return traffic_;
  }

 private:
  class ThreadTransport final : public Transport {
   public:
    ThreadTransport(ThreadRanks& all, int rank) : all_(&all), rank_(rank) {}

    [[nodiscard]] int rank() const override { return rank_; }
    [[nodiscard]] int ranks() const override { return static_cast<int>(all_->inboxes_.size()); }
    [[nodiscard]] int neighbours() const override { return ranks(); }
    void send(int to, std::string bytes) override {
      const std::lock_guard lock(all_->mutex_);
      ++all_->traffic_.first;
      all_->traffic_.second += bytes.size();
      all_->inboxes_[to].push_back({rank_, std::move(bytes)});
    }
    std::optional<Delivery> poll() override {
      const std::lock_guard lock(all_->mutex_);
      std::optional<Delivery> first;
      if (std::deque<Delivery>& own = all_->inboxes_[rank_]; !own.empty()) {
        first = std::move(own.front());
        own.pop_front();
      }
      return first;
    }
    void close() override {}
    void abort(int /*status*/) override { std::abort(); }

   private:
    ThreadRanks* all_;
    int rank_;
  };

  std::mutex mutex_;
  std::vector<std::deque<Transport::Delivery>> inboxes_;
  std::pair<std::size_t, std::size_t> traffic_;
  std::deque<ThreadTransport> transports_;
  std::vector<std::future<void>> serving_;
};

}  // namespace brood::test
