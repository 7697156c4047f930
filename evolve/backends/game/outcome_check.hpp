// The mirror of a matchup is 1 less its outcome, so any outcome outside 0 to 1 gives a wrong
// result.
#pragma once

#include <memory>

#include "evolve/backends/common/backend.hpp"

namespace brood {

/// Throws InputError if the episode has an outcome that is no share of a win.
void expect_share(const EpisodeRecord& episode, const Problem& problem, const Names& metrics);

/// Expects a share of every episode that a pool plays.
class OutcomeCheck final : public WorkerPool {
 public:
  /// `problem` and `metrics` must outlive this.
  OutcomeCheck(std::unique_ptr<WorkerPool> pool, const Problem& problem, const Names& metrics)
      : pool_(std::move(pool)), problem_(&problem), metrics_(&metrics) {}

  void submit(EpisodeRecord episode) override { pool_->submit(std::move(episode)); }
  void collect(std::vector<EpisodeRecord>& ended, double patience) override;

 private:
  std::unique_ptr<WorkerPool> pool_;
  const Problem* problem_;
  const Names* metrics_;
};

}  // namespace brood
