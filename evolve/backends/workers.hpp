#pragma once

#include "evolve/backends/checks/census.hpp"
#include "evolve/backends/common/backend.hpp"

namespace brood {

class Cluster;

struct Machines {
  int threads = 1;             // of this one
  Cluster* cluster = nullptr;  // the others, if there are any
};

/// A backend at work, on this machine and on any others.
class Workers {
 public:
  /// `job` gives the texts from which other ranks can make the same backend. All else must outlive
  /// it.
  Workers(const Backend& backend, const Plan& plan, Machines machines,
          const std::function<Names()>& job, GameLog& log);

  [[nodiscard]] WorkerPool& pool() { return census_; }
  /// All the episodes that have really been played, with second tries and checks.
  [[nodiscard]] std::int64_t played() const { return probes_ + census_.played(); }
  /// Whether every rank gave the same result for one episode.
  [[nodiscard]] bool ranks_agree() const { return ranks_agree_; }
  /// A warning, if all that has been played suggests that the game ignores its seed.
  [[nodiscard]] Names doubts() const;

 private:
  std::unique_ptr<WorkerPool> start(const Plan& plan, Machines machines,
                                    const std::function<Names()>& job, GameLog& log);

  const Backend* backend_;
  std::int64_t probes_ = 0;
  bool ranks_agree_ = true;
  std::unique_ptr<WorkerPool> pool_;
  Census census_;
};

}  // namespace brood
