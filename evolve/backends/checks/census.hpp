#pragma once

#include <map>
#include <tuple>

#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

/// Counts the episodes that a pool really plays, and watches whether their seeds change anything.
class Census final : public WorkerPool {
 public:
  /// `pool` must outlive it.
  explicit Census(WorkerPool& pool) : pool_(&pool) {}

  void submit(EpisodeRecord episode) override { pool_->submit(std::move(episode)); }
  void collect(std::vector<EpisodeRecord>& ended, double patience) override;

  [[nodiscard]] std::int64_t played() const { return played_; }
  /// Whether many episodes that differed only in their seeds all gave the same metrics. A game that
  /// has only ever been won, or only lost, shows nothing of its seeds.
  [[nodiscard]] bool seeds_ignored() const;

 private:
  void watch(const EpisodeRecord& episode);

  WorkerPool* pool_;
  std::int64_t played_ = 0;
  /// A recent episode for each genome and setup.
  std::map<std::tuple<SharedGenome, std::int32_t, std::int32_t, Sides>, EpisodeRecord> recent_;
  std::int64_t pairs_ = 0;  // of episodes that differed only in their seeds
  bool seeds_matter_ = false;
  bool informative_ = false;  // whether any metric has varied, or has been neither 0 nor 1
  std::vector<double> first_;
};

}  // namespace brood
