// All that a run has found.
#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "evolve/tuner/analysis/columns.hpp"
#include "evolve/tuner/analysis/effects.hpp"

namespace brood {

/// The search's champion, which the held-out episodes showed to be worse than the baseline.
struct Rejected {
  Genome genome;
  Comparison holdout;
};

/// A champion, alone or among several.
struct Member {
  std::string name;  // empty if it is the run's only kind of champion
  Genome genome;
  std::size_t rung = 0;
  Comparison holdout = {};
  std::optional<Comparison> on_holdout_levels = {};
  std::vector<Comparison> against_others = {};  // player models, which their `typical` names
  Explanation explanation = {};
  std::optional<Rejected> rejected = {};  // if the baseline has taken its place

  Advice advice = {};

  /// As the search left it.
  [[nodiscard]] const Genome& bred() const { return rejected ? rejected->genome : genome; }
  [[nodiscard]] std::string title() const { return name.empty() ? "champion" : name; }
};

/// An era's held-out scores against opponents that stay the same from era to era.
struct EraScores {
  Era era;
  Estimate enemy_against_model;  // the job's player model
  Estimate enemy_against_last;   // the last era's player
  Estimate baseline_against_player;
};

struct RunResult {
  std::vector<Member> members;
  /// A roster's cells or a whole front, as the playoff measured them.
  std::vector<CandidateStats> population = {};
  std::vector<EraScores> hall = {};
  std::int64_t generations = 0;
  std::int64_t episodes = 0;  // of the searches and their playoffs
  std::uint64_t digest = 0;   // of every candidate, its scores and its rank
  std::int64_t budget = 0;    // less than the plan's if it stopped early, or time ran short
  std::int64_t failures = 0;  // episodes, in all phases
  /// Those of them that came after the search: in the holdout, and then in each rung's study.
  std::vector<std::int64_t> later_failures = {};
  bool stopped_early = false;  // because its search had settled, with no fixed budget

  /// Whether its search has ended by itself under a plan's budget, and not for lack of time.
  [[nodiscard]] bool is_finished(std::int64_t planned) const {
    return stopped_early || budget == planned;
  }
  [[nodiscard]] const Member& champion() const { return members.at(0); }
  [[nodiscard]] std::int64_t search_failures() const {
    return failures -
           std::accumulate(later_failures.begin(), later_failures.end(), std::int64_t{0});
  }
  /// Replaces one of the `later_failures`, as its episodes have been played.
  void count_failures(std::size_t index, std::int64_t count) {
    later_failures.resize(std::max(later_failures.size(), index + 1));
    failures += count - std::exchange(later_failures[index], count);
  }
};

}  // namespace brood
