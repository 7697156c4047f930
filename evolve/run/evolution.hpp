// A job from start to end: generations, a playoff, and the held-out comparison.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "evolve/run/scoring.hpp"
#include "evolve/search/algorithms.hpp"

namespace brood {

/// Enough for one generation and a playoff.
inline constexpr std::int64_t smallest_budget = 200;
/// For a budget or a holdout: seeds never repeat within it.
inline constexpr std::int64_t most_episodes = 1'000'000'000;

struct Plan {
  Problem problem;
  const Algorithm* algorithm = all_algorithms().data();
  std::int64_t budget = 100'000;  // episodes of the search and its playoff
  std::int64_t holdout = 4'000;   // episodes for the champion, and as many for the baseline
  std::int32_t levels = 1;
  std::int32_t holdout_levels = 0;

  [[nodiscard]] Trials holdout_trials() const {
    return {problem.seed, Trials::Use::holdout, levels};
  }
  [[nodiscard]] std::int64_t all_episodes() const {
    return budget + holdout * (holdout_levels > 0 ? 4 : 2);
  }
};

/// The state of a run between two generations. It does not depend on the budget.
struct Checkpoint {
  Position position;
  std::uint64_t digest = 0;
  SearchState state;
  std::int64_t least_budget = 0;  // under which a run passes through here
};

struct Verdict {
  Genome champion;
  std::int64_t generations = 0;
  std::int64_t episodes = 0;  // of the search and its playoff
  std::uint64_t digest = 0;   // of every candidate, its scores and its rank
  Comparison holdout;
  std::optional<Comparison> on_holdout_levels;
  std::int64_t budget = 0;    // less than the plan's if time ran short
  std::int64_t failures = 0;  // episodes, the held-out ones among them
};

struct Progress {
  enum class Phase : std::uint8_t { search, playoff, holdout };

  Phase phase = Phase::search;
  std::int64_t generations = 0;
  std::int64_t episodes = 0;   // of `Plan::all_episodes`
  std::optional<double> best;  // the goal's metric for the last generation's winner
};

struct Hooks {
  std::function<void(const Checkpoint&, const std::vector<Standing>&)> save = [](auto&&...) {};
  std::function<void(const Progress&)> report = [](auto&&...) {};
  /// Whether there is time to play so many more episodes. If not, the run ends as one of a smaller
  /// budget would.
  std::function<bool(std::int64_t)> has_time_for = [](std::int64_t) { return true; };
};

/// Begins, or goes on `from` a checkpoint. Either way the verdict is the same.
Verdict evolve(const Plan& plan, Evaluator& evaluator, const Hooks& hooks = {},
               const std::optional<Checkpoint>& from = std::nullopt);

}  // namespace brood
