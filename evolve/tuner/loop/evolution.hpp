// A job from start to end: generations, a playoff, and what is then measured on held-out seeds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "evolve/tuner/loop/plan.hpp"
#include "evolve/tuner/loop/run_result.hpp"

namespace brood {

/// The state of a run between two generations. It does not depend on the budget.
struct Checkpoint {
  Counters counters;  // of all rungs together
  std::uint64_t digest = 0;
  SearchState state;
  std::int64_t least_budget = 0;  // under which a run passes through here
};

struct Generation {
  std::size_t rung = 0;
  std::vector<CandidateStats> candidates = {};
  std::vector<double> scores = {};    // of those
  std::vector<double> progress = {};  // as its search shows it
};

struct Progress {
  enum class Phase : std::uint8_t { search, playoff, holdout, explain };

  Phase phase = Phase::search;
  std::int64_t generations = 0;
  std::int64_t episodes = 0;        // of the plan's cost
  std::vector<double> scores = {};  // for each rung, the first number of its last progress
};

struct Hooks {
  std::function<void(const Checkpoint&, const Generation&)> save = [](auto&&...) {};
  std::function<void(const Progress&)> report = [](auto&&...) {};
  /// Whether there is time to play so many more episodes. If not, the run ends as one of a smaller
  /// budget would.
  std::function<bool(std::int64_t)> has_time_for = [](std::int64_t) { return true; };
};

/// Begins, or goes on `from` a checkpoint. Either way the result is the same.
RunResult evolve(const Plan& plan, Evaluator& evaluator, const Hooks& hooks = {},
                 const std::optional<Checkpoint>& from = std::nullopt);

/// Which of a finished run's measurements are to be made again.
struct Remeasure {
  bool holdout = false;
  bool study = false;
};

/// Measures the champions of an `earlier` result with the plan's episodes, and searches no more. A
/// champion that only now gives way to the baseline, or the reverse, is studied again as well.
RunResult remeasure(const Plan& plan, Evaluator& evaluator, RunResult earlier, Remeasure what,
                    const Hooks& hooks = {});

}  // namespace brood
