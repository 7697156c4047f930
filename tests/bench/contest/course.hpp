// What every optimiser in the contest is given: the same genes, the same episodes, and one judge.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "evolve/project/job/job.hpp"
#include "tests/bed/test_bed.hpp"

namespace brood::contest {

class Course {
 public:
  /// An arena's ready job, a game of the test bed, or "sphere": four numbers with no noise, whose
  /// best score is 0.
  Course(std::string_view name, Seed seed);

  [[nodiscard]] const Plan& plan() const { return job_.plan; }
  [[nodiscard]] const GeneSet& genes() const { return job_.genes(); }
  /// The episodes of all calls of `loss`.
  [[nodiscard]] std::int64_t played() const { return played_; }

  [[nodiscard]] WorkerPool& pool() const { return *pool_; }

  /// What a minimiser is told of the search's scenarios numbered from `first`.
  double loss(const Genome& genome, std::int64_t first, std::int64_t episodes);

  /// A game's true mean. An arena's is taken on held-out seeds, which are the same whatever the
  /// course's own seed.
  [[nodiscard]] double judge(const Genome& genome) const;

 private:
  Job job_;
  std::optional<test::BedJob> game_;
  GameLog log_;
  std::unique_ptr<WorkerPool> pool_;
  std::unique_ptr<Scheduler> scheduler_;  // of `loss`, whose episodes all have ids of their own
  std::int64_t played_ = 0;
};

}  // namespace brood::contest
