// Ranks as threads of one process.
#pragma once

#include <deque>
#include <future>
#include <mutex>

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/backends/cluster/worker_rank.hpp"

namespace brood::test {

class ThreadRanks {
 public:
  /// Every rank but 0 begins to follow, on `threads`.
  ThreadRanks(int ranks, int threads) : holes_(ranks) {
    for (int rank = 0; rank < ranks; ++rank) {
      posts_.emplace_back(*this, rank);
    }
    for (int rank = 1; rank < ranks; ++rank) {
      followers_.push_back(
          std::async(std::launch::async, [this, rank, threads] { follow(posts_[rank], threads); }));
    }
  }

  /// A Cluster must take it, or the followers are never sent home.
  Post& leader() { return posts_[0]; }

  /// The letters so far, and their bytes.
  std::pair<std::size_t, std::size_t> traffic() {
    const std::lock_guard lock(mutex_);
    return traffic_;
  }

 private:
  class Hole final : public Post {
   public:
    Hole(ThreadRanks& all, int rank) : all_(&all), rank_(rank) {}

    [[nodiscard]] int rank() const override { return rank_; }
    [[nodiscard]] int ranks() const override { return static_cast<int>(all_->holes_.size()); }
    [[nodiscard]] int neighbours() const override { return ranks(); }
    void send(int to, std::string_view bytes) override {
      const std::lock_guard lock(all_->mutex_);
      all_->holes_[to].push_back({rank_, std::string(bytes)});
      ++all_->traffic_.first;
      all_->traffic_.second += bytes.size();
    }
    std::optional<Delivery> poll() override {
      const std::lock_guard lock(all_->mutex_);
      std::optional<Delivery> first;
      if (std::deque<Delivery>& own = all_->holes_[rank_]; !own.empty()) {
        first = std::move(own.front());
        own.pop_front();
      }
      return first;
    }
    void close() override {}

   private:
    ThreadRanks* all_;
    int rank_;
  };

  std::mutex mutex_;
  std::vector<std::deque<Post::Delivery>> holes_;
  std::pair<std::size_t, std::size_t> traffic_;
  std::deque<Hole> posts_;
  std::vector<std::future<void>> followers_;
};

}  // namespace brood::test
