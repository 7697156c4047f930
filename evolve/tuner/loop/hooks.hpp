// What a run tells its caller on the way.
#pragma once

#include <functional>

#include "evolve/tuner/loop/checkpoint.hpp"
#include "evolve/tuner/loop/run_result.hpp"

namespace brood {

/// A generation, as the run's history has it.
struct GenerationRecord {
  Totals totals;  // when it ended
  Generation generation = {};
  std::vector<double> scores = {};  // of its candidates
};

struct Progress {
  Phase phase = Phase::search;
  std::int64_t generations = 0;
  std::int64_t episodes = 0;        // of the plan's cost
  std::vector<double> scores = {};  // for each rung, the first number of its last progress
  bool scores_are_misses = false;
};

/// What a run tells its caller, and asks of it, on the way. Only `has_time_for` can change the
/// result.
struct Hooks {
  /// After each episode.
  std::function<void(const Progress&)> report = [](auto&&...) {};
  std::function<void(GenerationRecord)> record = [](auto&&...) {};
  /// It is asked before each generation. The checkpoint at which the budget runs out is made in any
  /// case.
  std::function<bool()> wants_checkpoint = [] { return false; };
  std::function<void(Checkpoint)> save = [](auto&&...) {};
  /// After the playoff, with members that have only their names, rungs and genomes.
  std::function<void(const std::vector<Member>&)> chosen = [](auto&&...) {};
  /// After the held-out episodes, if a study is still to come.
  std::function<void(const RunResult&)> measured = [](auto&&...) {};
  /// Whether there is time to play so many more episodes. If not, the run ends as one of a smaller
  /// budget would.
  std::function<bool(std::int64_t)> has_time_for = [](std::int64_t) { return true; };
};

}  // namespace brood
