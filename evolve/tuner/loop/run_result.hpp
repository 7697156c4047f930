// All that a run has found.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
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
  std::int64_t budget = 0;    // less than the plan's if time ran short
  std::int64_t failures = 0;  // episodes, the held-out ones among them

  [[nodiscard]] const Member& champion() const { return members.at(0); }
};

}  // namespace brood
