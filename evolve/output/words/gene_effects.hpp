// The genes that the study has shown to matter, in order, with the values that it tried.
#pragma once

#include "evolve/output/words/table.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

/// A value of a gene, with all others as the champion has them.
struct TriedValue {
  std::string label;
  std::vector<std::int32_t> values;
  std::vector<Estimate> changes;  // in each of the `goal_measures`; none if the game failed
  bool is_estimate = false;       // from the search's model, and not played
  std::int32_t excess = 0;        // points that it costs beyond the allowance
};

/// Such as "estimate". It is mostly empty.
std::string remark_on(const TriedValue& value);

/// Those of a number come from the lowest.
std::vector<TriedValue> tried_values(const Job& job, const Member& member, const Effect& effect);

struct GeneEffect {
  const Gene* gene = nullptr;
  const Effect* effect = nullptr;
  /// The value that is shown to move its measure farthest, or to make the game fail. One within
  /// the allowance comes first.
  TriedValue farthest;
};

/// The genes that matter, with the one that moves its measure farthest first. They point into the
/// job and the member.
std::vector<GeneEffect> ranked_effects(const Job& job, const Member& member);

/// A row for each of the first so many, and what the rows are.
Table ranking_rows(const Job& job, const RunResult& result, const Member& member, std::size_t most);
std::string ranking_note(const Job& job, const RunResult& result, const Member& member,
                         const Table& rows);
/// On the genes that matter, but by nothing that was measured or estimated. It may be empty.
std::string unranked_finding(const Job& job, const Member& member);

/// What one gene did for a constraint that is not met, if any brought it much nearer. Else empty.
std::string study_hint(const Job& job, const RunResult& result, const Member& member,
                       const Constraint& constraint);

}  // namespace brood
