// A job from start to end: generations, a playoff, and what is then measured on held-out seeds.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "evolve/tuner/episodes/worker_pool.hpp"
#include "evolve/tuner/loop/hooks.hpp"

namespace brood {

/// Begins, or goes on `from` a checkpoint. Either way the result is the same.
RunResult evolve(const Plan& plan, WorkerPool& pool, const Hooks& hooks = {},
                 const Checkpoint& from = {});

/// Which of a finished run's measurements are to be made again.
struct Remeasure {
  bool holdout = false;
  bool study = false;
};

/// Measures the champions of an `earlier` result with the plan's episodes, and searches no more. A
/// champion that only now gives way to the baseline, or the reverse, is studied again as well.
/// A study goes on from what the search knew at its `last` checkpoint, which may be empty.
RunResult remeasure(const Plan& plan, WorkerPool& pool, RunResult earlier, Remeasure what,
                    const Hooks& hooks, const Checkpoint& last);

}  // namespace brood
