// Runs of the test bed's games, held against their true means.
#pragma once

#include "tests/bed/test_bed.hpp"

namespace brood::test {

/// Each is a count over some runs.
struct Trials {
  int runs = 0;
  int landed = 0;
  int genes_moved = 0;
  int moved_idle = 0;  // runs
  int met = 0;
  int false_met = 0;
  int false_missed = 0;
  int covered = 0;  // runs whose interval of the first metric holds its true mean

  int alternatives = 0;
  int alternatives_landed = 0;
  int alternatives_covered = 0;  // whose first estimate holds the true mean
  int live_genes = 0;
  int live_genes_found = 0;  // that are said to matter
  int false_matters = 0;     // runs that say it of an idle gene
  int safe_ranges = 0;       // of more than one value
  int false_safe = 0;        // runs with a range that has an unsafe end

  std::vector<std::int64_t> episodes = {};  // of each run, in all phases

  /// Makes one more run.
  void add(const BedJob& job, const Plan& plan);
  void add(const Trials& more);
};

/// Of the plan, with each of `count` seeds from its own on. They run side by side.
Trials try_seeds(const BedJob& job, const Plan& plan, int count);

}  // namespace brood::test
